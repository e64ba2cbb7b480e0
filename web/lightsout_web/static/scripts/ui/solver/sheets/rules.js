/** The sheet for the rule, the goal, the states, wrapping and holes. */

import { hasPattern, parseBoard } from "../../../game/puzzle.js";
import { withPattern, withRule, withStates } from "../../../game/solver/setup.js";
import { find, findAs, onActions, setAttribute, setChosen, setText } from "../../dom.js";
import { capitalised } from "../wording.js";
import { tile } from "./tile.js";

/** @type {import("../screen.js").Sheet} */
export function connectRules(bench, { root, closed, close }, { rules }) {
  const { draft } = bench;
  const wrap = findAs(HTMLInputElement, root, '[name="wrap"]');
  const ring = findAs(HTMLInputElement, root, '[name="ring"]');
  const tiles = rules.map(({ name, diagram }) => tile("rule", name, diagram, capitalised(name)));
  find(root, ".tiles").prepend(...tiles);

  /** @param {string} mode Goes on at the board itself. */
  function leaveFor(mode) {
    bench.enter(mode);
    close();
    bench.view.focus();
  }

  onActions(root, {
    rule: (name) => draft.edit(withRule(draft.setup, name)),
    states: (states) => draft.edit(withStates(draft.setup, Number(states))),
    goal(goal) {
      draft.edit(goal === "pattern" ? withPattern(draft.setup) : { ...draft.setup, goal });
      if (goal === "pattern") leaveFor("goal");
      else bench.enter("lights");
    },
    teach: () => leaveFor("teach"),
    holes: () => leaveFor("holes"),
  });
  wrap.addEventListener("change", () => draft.edit({ ...draft.setup, wrap: wrap.checked }));
  ring.addEventListener("change", () => {
    const { setup } = draft;
    const joined = { layout: /** @type {const} */ ("ring"), wrap: !setup.buttons };
    draft.edit({ ...setup, ...(ring.checked ? joined : { layout: "cells" }) });
  });

  function draw() {
    const { setup } = draft;
    const { rows, columns } = parseBoard(setup.board);
    const rule = rules.find(({ name }) => !setup.buttons && name === setup.rule);
    setChosen(root, "rule", rule?.name ?? null);
    setAttribute(find(root, '[data-action="teach"]'), "aria-current", rule ? null : "true");
    const words = rule ? `A press changes ${rule.description}.` : "Each button has its own lights.";
    setText(find(root, ".rule-words"), words);
    setChosen(root, "goal", hasPattern(setup) ? "pattern" : setup.goal);
    setChosen(root, "states", setup.states);
    wrap.checked = setup.wrap;
    ring.checked = setup.layout === "ring";
    const isLine = Math.min(rows, columns) === 1 && setup.layout !== "row";
    find(root, ".wrap-line").hidden = setup.buttons !== null;
    find(root, ".ring-line").hidden = !isLine && !ring.checked;
  }
  draft.subscribe(draw, closed);
  draw();
}
