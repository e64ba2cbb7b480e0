/** Trying the entered board unaided, with a hint to hand. */

import { HINT } from "../../board/view.js";
import { buttonName, counted } from "../../words.js";
import { sceneOf } from "../scenes.js";
import { pressing } from "./pressing.js";

/** @import { ModeMaker, Showing } from "../bench.js" */

/** @type {ModeMaker} */
export function play(bench, signal) {
  const { attempt, view } = bench;
  const { setup } = attempt;
  const { press, reach, history, onward, interruption, search } = pressing(bench, signal, false);
  /** @type {number[] | null} A hint holds until the moves change. */
  let hintedAfter = null;

  function hint() {
    hintedAfter = attempt.moves;
    attempt.solve();
    explainRefusal();
    bench.redraw();
  }
  function explainRefusal() {
    if (attempt.refusal && hintedAfter === attempt.moves) bench.enter("answer");
  }
  attempt.subscribe(explainRefusal, signal);

  /** @returns {Showing} */
  function show() {
    const made = attempt.moves.length;
    const showing = {
      scene: sceneOf(setup, attempt.board),
      title: made > 0 ? counted(made, "move") : "Try it yourself",
      text: "Taps now press, as in your game. Stuck? Ask for a hint, or Solve.",
      passing: made > 0,
      controls: {
        ...history(),
        hint: !attempt.won && hint,
        ...onward(),
        solve: () => bench.enter("answer"),
      },
      primary: "solve",
    };
    if (hintedAfter !== attempt.moves) return showing;
    if (attempt.searched !== null) return search() ?? showing;
    if (!attempt.answer?.settled) return { ...showing, text: "Finding a hint…", passing: true };
    const button = attempt.answer.presses.findIndex((times) => times > 0);
    view.pointAt(button);
    return {
      ...showing,
      scene: { ...showing.scene, marks: new Map([[button, HINT]]) },
      text: `Hint: press ${buttonName(button, setup.layout, view.columns)}.`,
      passing: false,
    };
  }
  return { tab: "play", show: () => interruption() ?? show(), onPress: press, reach };
}
