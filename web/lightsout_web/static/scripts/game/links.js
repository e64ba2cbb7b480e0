/** Puzzles in links. A link holds the board itself, spelled as for the command line. */

import { inputError } from "./errors.js";
import { LAYOUTS, LONGEST_SIDE, MOST_BUTTONS, parseBoard } from "./puzzle.js";

/** @typedef {import("./puzzle.js").Puzzle} Puzzle */

const LONGEST_LINK = 100_000;

/**
 * The query that `readLink` turns back into this puzzle. Defaults are left out.
 * @param {Omit<Puzzle, "effects" | "goals">} puzzle
 */
export function linkQuery({ board, rule, goal, states, wrap, buttons, layout }) {
  const parts = [`board=${board}`];
  if (buttons) parts.push(`buttons=${buttons.map((lights) => lights.join(".")).join(",")}`);
  else if (rule !== "cross") parts.push(`rule=${rule}`);
  if (goal !== "off") parts.push(`goal=${goal}`);
  if (states !== 2) parts.push(`states=${states}`);
  if (wrap && !buttons) parts.push("wrap=1");
  if (buttons || layout !== "cells") parts.push(`layout=${layout}`);
  return parts.join("&");
}

/**
 * The puzzle in a link. Rejects with an `InputError` that names what is wrong with it.
 * @param {URLSearchParams} query
 * @param {import("./ports.js").Engine} engine
 * @param {AbortSignal} signal
 * @returns {Promise<Puzzle>}
 */
export async function readLink(query, engine, signal) {
  const board = query.get("board") ?? "";
  const rows = board.split("/");
  if (rows.length > LONGEST_SIDE || rows.some((row) => row.length > LONGEST_SIDE)) {
    throw inputError(`The app draws boards of up to ${LONGEST_SIDE}×${LONGEST_SIDE}.`);
  }
  if ([...query.values()].join("").length > LONGEST_LINK) throw inputError("The link is too long.");
  const states = query.get("states") ?? "2";
  if (!/^[2-9]$/.test(states)) throw inputError("“states” must be a number from 2 to 9.");
  const wrap = query.get("wrap") ?? "0";
  if (wrap !== "0" && wrap !== "1") throw inputError("“wrap” must be 0 or 1.");
  const asked = query.get("layout");
  if (asked !== null && !LAYOUTS.includes(asked)) {
    throw inputError("“layout” must be cells, row or ring.");
  }
  const terms = {
    board,
    rule: query.get("rule") ?? "cross",
    goal: query.get("goal") ?? "off",
    states: Number(states),
    wrap: wrap === "1",
    buttons: query.get("buttons"),
  };
  const described = await engine.ask("describe", { puzzle: terms }, { signal });
  if (described.effects.length > MOST_BUTTONS) {
    throw inputError(`The app draws up to ${MOST_BUTTONS} buttons.`);
  }
  const buttonPerCell = described.effects.length === parseBoard(described.board).cells.length;
  if (asked && asked !== "row" && !buttonPerCell) {
    throw inputError(`The “${asked}” layout needs one button for each cell.`);
  }
  return { ...described, layout: asked ?? (buttonPerCell ? "cells" : "row") };
}
