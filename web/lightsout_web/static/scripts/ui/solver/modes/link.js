/** The wait while the engine reads a link, and the message if it can't. */

import { isInputError } from "../../../game/errors.js";
import { readLink } from "../../../game/links.js";
import { toast } from "../../messages.js";
import { sceneOf } from "../scenes.js";
import { troubleWords } from "../wording.js";

/** @import { ModeMaker, Showing } from "../bench.js" */

/**
 * @param {URLSearchParams} query
 * @returns {ModeMaker}
 */
export function linkMode(query) {
  return (bench, signal) => {
    const { app, draft } = bench;
    const edit = () => bench.enter("lights");
    /** @type {Omit<Showing, "scene">} */
    let state = { title: "Opening the link…", text: "", controls: { edit }, primary: "edit" };

    function retry() {
      app.engine.retry();
      bench.enter("link");
    }

    async function read() {
      try {
        const puzzle = await readLink(query, app.engine, signal);
        draft.adopt(puzzle);
      } catch (error) {
        if (signal.aborted) return;
        const isBroken = isInputError(error);
        state = {
          title: "This link didn’t open",
          text: `${troubleWords(error)}${isBroken ? " Your board is as you left it." : ""}`,
          controls: isBroken ? { edit } : { edit, retry },
          primary: isBroken ? "edit" : "retry",
        };
        return bench.redraw();
      }
      bench.dropAttempt();
      draft.keepProgress(null);
      bench.enter("answer");
      if (draft.displaced) toast("Undo brings back your own set-up");
    }
    read();

    /** @param {number} cell */
    function onCell(cell) {
      if (!state.text) return true;
      edit();
      return bench.mode?.onCell?.(cell) ?? true;
    }
    return { tab: "answer", show: () => ({ ...state, scene: sceneOf(draft.setup) }), onCell };
  };
}
