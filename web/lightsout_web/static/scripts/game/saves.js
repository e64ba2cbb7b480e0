/**
 * Small values that outlast the tab, each in an envelope with its format version. Damaged values
 * are set aside, and those from a newer version are left as they are.
 */

import { isRecord } from "./checks.js";
import { Observable } from "./observable.js";
import { randomId } from "./random.js";

export const FORMAT = 1;
const ASIDE = "aside:";

/** @typedef {"unsaved" | "damaged" | "newer"} Problem */

/**
 * Returns what is sound in a stored value, or null for nothing. If that is only a part of the
 * value, it calls `damaged`.
 * @template T
 * @typedef {(data: unknown, damaged: () => void) => T | null} Reviver
 */

/** @typedef {(key: string, byOtherTab: boolean) => void} Watcher */

/** @param {unknown} envelope */
export function isNewer(envelope) {
  return isRecord(envelope) && typeof envelope.v === "number" && envelope.v > FORMAT;
}

/** @param {string | null} text */
function parsed(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

export class Saves extends Observable {
  /** @type {Set<Problem>} */
  problems = new Set();
  #store;
  /** @type {Map<string, string>} This tab's values for keys that a newer version owns. */
  #standIns = new Map();
  /** @type {Set<Watcher>} */
  #watchers = new Set();

  /** @param {import("./ports.js").KeyValueStore} store */
  constructor(store) {
    super();
    this.#store = store;
    store.onOtherTab((key) => this.announce(key, true));
  }

  /**
   * @template T
   * @param {string} key
   * @param {Reviver<T>} revive
   * @returns {T | null}
   */
  read(key, revive) {
    const text = this.#standIns.get(key) ?? this.#store.get(key);
    if (text === null) return null;
    const envelope = parsed(text);
    if (isNewer(envelope)) {
      this.report("newer");
      return null;
    }
    let whole = true;
    const damaged = () => {
      whole = false;
    };
    const value = envelope?.v === FORMAT ? revive(envelope.data, damaged) : null;
    if (value !== null && whole) return value;
    if (this.setAside(key, text)) {
      if (value === null) this.remove(key);
      else this.write(key, value);
    }
    return value;
  }

  /**
   * @param {string} key
   * @param {unknown} data
   */
  write(key, data) {
    const text = JSON.stringify({ v: FORMAT, data });
    if (this.#ownedByNewer(key)) this.#standIns.set(key, text);
    else if (!this.#store.set(key, text)) this.report("unsaved");
  }

  /** @param {string} key */
  remove(key) {
    this.#standIns.delete(key);
    if (!this.#ownedByNewer(key)) this.#store.remove(key);
  }

  /** Erases every value, whichever version wrote it. */
  clear() {
    const keys = this.keys();
    this.#standIns.clear();
    for (const key of keys) this.#store.remove(key);
    for (const key of keys) this.announce(key);
  }

  keys(prefix = "") {
    return this.#store.keys().filter((key) => key.startsWith(prefix));
  }

  /**
   * Keeps a copy of damaged data. Returns whether the copy is safely stored.
   * @param {string} key
   * @param {string} text
   */
  setAside(key, text) {
    this.report("damaged");
    if (Object.values(this.asides()).includes(text)) return true;
    return this.#store.set(`${ASIDE}${key}:${randomId()}`, text);
  }

  asides() {
    return Object.fromEntries(this.keys(ASIDE).map((key) => [key, this.#store.get(key)]));
  }

  /**
   * Hears of keys that another tab, an import or a reset has changed.
   * @param {Watcher} watcher
   * @param {AbortSignal} [until]
   */
  watch(watcher, until) {
    this.#watchers.add(watcher);
    until?.addEventListener("abort", () => this.#watchers.delete(watcher));
  }

  /** @param {string} key */
  announce(key, byOtherTab = false) {
    for (const watcher of [...this.#watchers]) watcher(key, byOtherTab);
  }

  /** @param {Problem} problem */
  report(problem) {
    if (this.problems.has(problem)) return;
    this.problems.add(problem);
    this.notify();
  }

  /** @param {string} key */
  #ownedByNewer(key) {
    return isNewer(parsed(this.#store.get(key)));
  }
}
