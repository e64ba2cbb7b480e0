/**
 * The record of games. The database is asynchronous, so a row first goes to an outbox among the
 * synchronous saves: a tab killed at the moment of a win leaves it there for the next launch.
 */

import { isRecord } from "./checks.js";
import { Observable } from "./observable.js";
import { betterRow, isRow } from "./rows.js";
import { isNewer } from "./saves.js";

/** @typedef {import("./rows.js").Row} Row */

/**
 * `reopen` takes an abandoned game back, the one change that goes against `betterRow`.
 * @typedef {{row: Row, reopen: boolean}} Posting
 */

const OUTBOX = "outbox:";

/** @type {import("./saves.js").Reviver<Posting>} */
function revivePosting(data) {
  return isRecord(data) && isRow(data.row) ? { row: data.row, reopen: data.reopen === true } : null;
}

/**
 * @param {Row | undefined} kept
 * @param {Posting} posting
 */
function posted(kept, { row, reopen }) {
  return !kept || (reopen && kept.status !== "won") ? row : betterRow(kept, row);
}

export class Ledger extends Observable {
  #store;
  #saves;
  /** @type {Map<string, Row>} */
  #rows = new Map();
  /** @type {Promise<void> | null} Rows are read once, and launch never waits for them. */
  #loading = null;
  /** False while rows may be missing, because the database could not be read. */
  isWhole = false;

  /**
   * @param {import("./ports.js").RowStore} store
   * @param {import("./saves.js").Saves} saves
   */
  constructor(store, saves) {
    super();
    this.#store = store;
    this.#saves = saves;
    store.onOtherTab((rows) => {
      if (!rows) this.#rows.clear();
      for (const row of rows?.filter(isRow) ?? []) this.#remember({ row, reopen: true });
      this.notify();
    });
    this.#emptyOutbox();
  }

  /** @returns {Promise<Row[]>} */
  async rows() {
    this.#loading ??= this.#load();
    await this.#loading;
    return [...this.#rows.values()];
  }

  /** @param {Row} row */
  record(row, reopen = false) {
    const posting = { row, reopen };
    this.#saves.write(OUTBOX + row.id, posting);
    this.#deliver(posting);
    this.notify();
  }

  /**
   * Adds rows from elsewhere: all of them, or none if the database refuses.
   * @param {Row[]} rows
   */
  async merge(rows) {
    await this.#store.merge(rows, (stored, row) => this.#pick(stored, { row, reopen: false }));
    for (const row of rows) this.#remember({ row, reopen: false });
    this.notify();
  }

  async clear() {
    await this.#store.clear();
    this.#rows.clear();
    this.notify();
  }

  async #load() {
    this.#emptyOutbox();
    try {
      await this.#store.scan((rows) => {
        for (const row of rows) {
          if (isRow(row)) this.#remember({ row, reopen: false });
          else this.#saves.report(isNewer(row) ? "newer" : "damaged");
        }
      });
      this.isWhole = true;
    } catch (error) {
      this.#loading = null;
      this.#reportFailure(error);
    }
  }

  #emptyOutbox() {
    for (const key of this.#saves.keys(OUTBOX)) {
      const posting = this.#saves.read(key, revivePosting);
      if (posting) this.#deliver(posting);
    }
  }

  /** @param {Posting} posting */
  async #deliver(posting) {
    this.#remember(posting);
    const key = OUTBOX + posting.row.id;
    try {
      await this.#store.merge([posting.row], (stored) => this.#pick(stored, posting));
      const waiting = this.#saves.read(key, revivePosting);
      if (JSON.stringify(waiting) === JSON.stringify(posting)) this.#saves.remove(key);
    } catch (error) {
      this.#reportFailure(error);
    }
  }

  /**
   * @param {unknown} stored
   * @param {Posting} posting
   */
  #pick(stored, posting) {
    if (stored === undefined || isRow(stored)) return posted(stored, posting);
    if (isNewer(stored)) return stored;
    this.#saves.setAside(`row:${posting.row.id}`, JSON.stringify(stored));
    return posting.row;
  }

  /** @param {Posting} posting */
  #remember(posting) {
    this.#rows.set(posting.row.id, posted(this.#rows.get(posting.row.id), posting));
  }

  /** @param {unknown} error */
  #reportFailure(error) {
    const newer = error instanceof Error && error.name === "VersionError";
    this.#saves.report(newer ? "newer" : "unsaved");
  }
}
