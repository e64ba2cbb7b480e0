import { isInputError } from "../../game/errors.js";
import { loadMarkup } from "../assets.js";
import { find, onActions, setShown, setText } from "../dom.js";
import { sentence } from "../words.js";

/** Work that ends sooner than this shows no waiting screen at all. */
const UNNOTICED_MS = 100;

/**
 * Runs work that a screen can't open without. If it fails, says why and returns null.
 * @template T
 * @param {import("../router.js").Visit} visit
 * @param {string} subject What is being opened.
 * @param {() => Promise<T>} work
 * @returns {Promise<T | null>}
 */
export async function waitForEngine({ app, signal, show, reopen }, subject, work) {
  const markup = find(await loadMarkup("waiting"), ".interlude");
  setText(find(markup, "h1"), `${subject} is on its way…`);
  onActions(markup, {
    retry() {
      app.engine.retry();
      reopen();
    },
  });
  const delay = setTimeout(() => signal.aborted || show(markup), UNNOTICED_MS);
  try {
    return await work();
  } catch (error) {
    show(markup);
    const badInput = isInputError(error);
    const cause = badInput ? error.message : "It needs the solver, which didn’t start.";
    setText(find(markup, "h1"), `${subject} didn’t open`);
    setText(find(markup, "[role=alert]"), sentence(cause));
    setShown(find(markup, "button"), !badInput);
    return null;
  } finally {
    clearTimeout(delay);
  }
}
