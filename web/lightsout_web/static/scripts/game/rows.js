/** The record of games has one row for each, from which all stats and stars are derived. */

import { isCount, isName, isRecord } from "./checks.js";
import { parOf } from "./game.js";
import { parseBoard } from "./puzzle.js";
import { FORMAT } from "./saves.js";

/**
 * @typedef {object} Row
 * @property {number} v The format version.
 * @property {string} id
 * @property {string} kind
 * @property {string} series
 * @property {boolean} replay
 * @property {string} size Such as "5x5".
 * @property {string | null} difficulty
 * @property {number} par
 * @property {Status} status
 * @property {number} moves
 * @property {number} ms
 * @property {number} hints
 * @property {number} startedAt
 * @property {number | null} endedAt
 */

/** @typedef {"open" | "abandoned" | "won"} Status */

const STATUSES = ["open", "abandoned", "won"];

/**
 * @param {import("./game.js").Game} game
 * @param {Status} status
 * @param {number} ms
 * @returns {Row}
 */
export function rowOf(game, status, ms) {
  const { id, kind, series, replay, difficulty, hints, position: moves } = game;
  const { rows, columns } = parseBoard(game.puzzle.board);
  const startedAt = game.startedAt ?? Date.now();
  const endedAt = status === "open" ? null : Date.now();
  const about = { kind, series, replay, size: `${rows}x${columns}`, difficulty, par: parOf(game) };
  return { v: FORMAT, id, ...about, status, moves, ms, hints, startedAt, endedAt, ...game.result };
}

/**
 * @param {unknown} row
 * @returns {row is Row}
 */
export function isRow(row) {
  return (
    isRecord(row) &&
    row.v === FORMAT &&
    isName(row.id) &&
    isName(row.kind) &&
    isName(row.series) &&
    isName(row.size) &&
    typeof row.replay === "boolean" &&
    (row.difficulty === null || isName(row.difficulty)) &&
    STATUSES.includes(row.status) &&
    isCount(row.par) &&
    isCount(row.moves) &&
    isCount(row.ms) &&
    isCount(row.hints) &&
    isCount(row.startedAt) &&
    (row.status === "open" ? row.endedAt === null : isCount(row.endedAt))
  );
}

/**
 * Of two rows for one game, won beats abandoned beats open, and then the one that ended first.
 * The order in which they meet makes no difference.
 * @param {Row} kept
 * @param {Row} offered
 */
export function betterRow(kept, offered) {
  const lead =
    STATUSES.indexOf(offered.status) - STATUSES.indexOf(kept.status) ||
    (kept.endedAt ?? 0) - (offered.endedAt ?? 0);
  return lead > 0 ? offered : kept;
}

/** @param {Pick<Row, "status" | "hints" | "moves" | "par">} row */
export function starsOf({ status, hints, moves, par }) {
  if (status !== "won") return 0;
  if (hints > 0) return 1;
  return moves <= par ? 3 : 2;
}
