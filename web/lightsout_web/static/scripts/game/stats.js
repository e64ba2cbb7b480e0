/** Stats, records and stars, derived from the rows of the record. */

import { starsOf } from "./rows.js";

/** @typedef {import("./rows.js").Row} Row */

/**
 * @typedef {object} Stats
 * @property {number} played
 * @property {number} won
 * @property {number} atPar
 * @property {number} streak
 * @property {number} bestStreak
 * @property {Row | null} fewestMoves
 * @property {Row | null} bestTime
 */

/**
 * The games that stats count, finished ones first and in the order in which they ended. A replay
 * earns stars and nothing else, or one board could be won over and over.
 * @param {Row[]} rows
 */
export function countedGames(rows) {
  const never = Number.MAX_SAFE_INTEGER;
  return rows
    .filter((row) => !row.replay)
    .sort((a, b) => (a.endedAt ?? never) - (b.endedAt ?? never));
}

/** @param {Row} row */
function canSetRecord(row) {
  return row.status === "won" && row.hints === 0 && !row.replay;
}

/**
 * @param {Row[]} rows From `countedGames`.
 * @returns {Stats}
 */
export function statsOf(rows) {
  /** @type {Stats} */
  const stats = {
    played: rows.length,
    won: 0,
    atPar: 0,
    streak: 0,
    bestStreak: 0,
    fewestMoves: null,
    bestTime: null,
  };
  for (const row of rows) {
    if (row.status === "abandoned") stats.streak = 0;
    if (row.status !== "won") continue;
    stats.won += 1;
    stats.streak += 1;
    stats.bestStreak = Math.max(stats.bestStreak, stats.streak);
    if (starsOf(row) === 3) stats.atPar += 1;
    if (!canSetRecord(row)) continue;
    if (!stats.fewestMoves || row.moves < stats.fewestMoves.moves) stats.fewestMoves = row;
    if (!stats.bestTime || row.ms < stats.bestTime.ms) stats.bestTime = row;
  }
  return stats;
}

/**
 * The most stars won on each board that has been won.
 * @param {Row[]} rows
 * @returns {Map<string, number>}
 */
export function starsBySeries(rows) {
  const best = new Map();
  for (const row of rows) {
    const stars = starsOf(row);
    if (stars > (best.get(row.series) ?? 0)) best.set(row.series, stars);
  }
  return best;
}

/** @param {Row[]} rows */
export function totalStars(rows) {
  return [...starsBySeries(rows).values()].reduce((sum, stars) => sum + stars, 0);
}

/**
 * What a win added to the games won before it. Records are kept for each size and difficulty.
 * @param {Row} win
 * @param {Row[]} rows
 */
export function gainsOf(win, rows) {
  const earlier = rows.filter(
    (row) =>
      row.id !== win.id && row.status === "won" && Number(row.endedAt) <= Number(win.endedAt),
  );
  const held = Math.max(0, ...earlier.filter((row) => row.series === win.series).map(starsOf));
  const rivals = earlier.filter(
    (row) => row.size === win.size && row.difficulty === win.difficulty && canSetRecord(row),
  );
  const counts = win.kind === "free" && canSetRecord(win);
  return {
    stars: Math.max(0, starsOf(win) - held),
    fewestMoves: counts && rivals.every((row) => win.moves < row.moves),
    bestTime: counts && rivals.every((row) => win.ms < row.ms),
  };
}
