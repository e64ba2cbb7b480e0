import { loadData } from "../assets.js";

/** @type {Record<string, string>} */
const GOALS = {
  off: "Turn them all off.",
  on: "Turn them all on.",
  same: "Make them all the same.",
};

/**
 * A puzzle's rule and goal, in two sentences.
 * @param {import("../../game/puzzle.js").Puzzle} puzzle
 */
export async function termsInWords({ rule, goal, states, wrap, buttons }) {
  /** @type {Record<string, string>} */
  const rules = await loadData("rules");
  const press = buttons
    ? "Each button changes its own set of lights."
    : `A press changes ${rules[rule]}${wrap ? ", across the edges too" : ""}.`;
  const aim = goal === "on" && states > 2 ? `Bring them all to ${states - 1}.` : GOALS[goal];
  return `${press} ${aim ?? "Match the pattern."}`;
}
