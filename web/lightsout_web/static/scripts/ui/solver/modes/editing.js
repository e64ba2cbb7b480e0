/** The modes in which a tap changes one cell: its light, its place in the goal, or its hole. */

import { HOLE, parseBoard } from "../../../game/puzzle.js";
import { randomSeed } from "../../../game/random.js";
import { mapLights, withCell, withPattern } from "../../../game/solver/setup.js";
import { isPartlyTaught } from "../../../game/solver/teaching.js";
import { FITS_ANY_PHONE } from "../../board/view.js";
import { toast } from "../../messages.js";
import { lightsOn, placeName, stateName } from "../../words.js";
import { sceneOf } from "../scenes.js";
import { troubleWords } from "../wording.js";

/** @import { Bench, ModeMaker } from "../bench.js" */
/** @import { Setup } from "../../../game/solver/setup.js" */

/**
 * One of the grids that a set-up holds.
 * @typedef {object} Layer
 * @property {(setup: Setup) => string} read
 * @property {(setup: Setup, text: string) => Setup} write
 */

/** @type {Layer} */
const LIGHTS = { read: ({ board }) => board, write: (setup, board) => ({ ...setup, board }) };
/** @type {Layer} */
const GOAL = {
  read: (setup) => withPattern(setup).goal,
  write: (setup, goal) => ({ ...setup, goal }),
};

/** @param {Bench} bench */
export function undoControl(bench) {
  const { draft } = bench;
  function undo() {
    draft.undo();
    bench.redraw(`Undone. ${lightsOn(parseBoard(draft.setup.board))}.`);
  }
  return draft.canUndo && undo;
}

/**
 * A tap is a stroke of one cell, and the whole stroke takes what its first cell became.
 * @param {Bench} bench
 * @param {Layer} layer
 * @param {(first: number) => (cell: number) => Setup} stroke
 */
function strokes(bench, layer, stroke) {
  const { draft } = bench;
  bench.dropAttempt();
  /** @param {number} first */
  function brush(first) {
    const [gesture, painted] = [{}, stroke(first)];
    return (/** @type {number} */ cell) => draft.edit(painted(cell), gesture);
  }
  /** @param {number} cell */
  function onCell(cell) {
    brush(cell)(cell);
    const { cells, columns } = parseBoard(layer.read(draft.setup));
    bench.view.ripple(cell, [cell]);
    bench.redraw(`${placeName(cell, columns)}, ${stateName(cells[cell], draft.setup.states)}.`);
    return true;
  }
  return { tab: /** @type {const} */ ("lights"), brush, onCell };
}

/**
 * @param {Bench} bench
 * @param {Layer} layer
 */
function lightTools(bench, layer) {
  const { draft } = bench;
  /** @param {Parameters<typeof mapLights>[1]} change */
  const changed = (change) => layer.write(draft.setup, mapLights(layer.read(draft.setup), change));
  /** @type {(told: string, change: (state: number) => number) => () => void} */
  const tool = (told, change) => () => {
    draft.edit(changed(change));
    bench.redraw(`${told}. ${lightsOn(parseBoard(layer.read(draft.setup)))}.`);
  };
  const mode = strokes(bench, layer, (first) => {
    const next = (parseBoard(layer.read(draft.setup)).cells[first] + 1) % draft.setup.states;
    return (cell) => changed((state, at) => (at === cell ? next : state));
  });
  const controls = () => ({
    undo: undoControl(bench),
    clear: tool("Cleared", () => 0),
    fill: tool("Filled", () => draft.setup.states - 1),
    invert: tool("Inverted", (state) => draft.setup.states - 1 - state),
  });
  return { mode, controls };
}

/** @type {ModeMaker} */
export function lights(bench, signal) {
  const { app, draft } = bench;
  const { mode, controls } = lightTools(bench, LIGHTS);

  async function random() {
    const { setup } = draft;
    const args = { puzzle: setup, seed: randomSeed() };
    app.engine.retry();
    if (app.engine.status() === "loading") toast("Starting the solver…");
    try {
      const { board } = await app.engine.ask("scramble", args, { signal });
      if (draft.setup !== setup) return;
      draft.edit({ ...setup, board });
      bench.redraw(`A random solvable board. ${lightsOn(parseBoard(board))}.`);
    } catch (error) {
      if (!signal.aborted) toast(troubleWords(error));
    }
  }

  function show() {
    const { setup } = draft;
    const common = { scene: sceneOf(setup), panels: ["sheets", "sizes"], primary: "solve" };
    // Solve answers for the board in sight. The Answer tab goes back to the presses made so far.
    function solve() {
      draft.keepProgress(null);
      bench.enter("answer");
    }
    if (isPartlyTaught(setup)) {
      const text = "Copy your game’s lights, then teach it what the buttons do.";
      const teach = () => bench.enter("teach");
      return { ...common, text, controls: { ...controls(), teach, solve } };
    }
    // On a board that scrolls, a drag scrolls it.
    const { rows, columns } = common.scene.board;
    const how = Math.max(rows, columns) > FITS_ANY_PHONE ? "Tap" : "Tap or drag over";
    const text =
      setup.states > 2
        ? "Tap each light until it matches your game, then Solve."
        : `${how} the lights that are on in your game, then Solve.`;
    return { ...common, text, controls: { ...controls(), random, solve } };
  }
  return { ...mode, show, onPress: () => bench.enter("teach") };
}

/** @type {ModeMaker} */
export function goal(bench) {
  const { draft } = bench;
  const { mode, controls } = lightTools(bench, GOAL);
  const show = () => ({
    scene: sceneOf(draft.setup, parseBoard(GOAL.read(draft.setup))),
    title: "Draw the goal",
    text: "Set the lights as they should be at the end.",
    controls: { ...controls(), done: () => bench.enter("lights") },
    primary: "done",
  });
  return { ...mode, show };
}

/** @type {ModeMaker} */
export function holes(bench) {
  const { draft } = bench;
  /** @type {Map<number, number>} A hole that is filled in again gets its light back. */
  const removed = new Map();
  const stateOf = (/** @type {number} */ cell) => parseBoard(draft.setup.board).cells[cell];
  const mode = strokes(bench, LIGHTS, (first) => {
    const digging = stateOf(first) !== HOLE;
    return (cell) => {
      const { setup } = draft;
      if (stateOf(cell) !== HOLE) removed.set(cell, stateOf(cell));
      const light = Math.min(removed.get(cell) ?? 0, setup.states - 1);
      return withCell(setup, cell, digging ? HOLE : light);
    };
  });
  const show = () => ({
    scene: sceneOf(draft.setup),
    title: "Place holes",
    text: "Tap the cells that your game doesn’t have. Tap again to put one back.",
    controls: { undo: undoControl(bench), done: () => bench.enter("lights") },
    primary: "done",
  });
  return { ...mode, show };
}
