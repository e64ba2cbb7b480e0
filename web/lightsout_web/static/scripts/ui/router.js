/** Shows the screen that the address names. Only that screen is in the document. */

import { element, find, findAll, setAttribute } from "./dom.js";
import { clearToast } from "./messages.js";
import * as freePlay from "./play/free.js";

/**
 * @typedef {object} Visit
 * @property {import("../game/ports.js").App} app
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborts when the user leaves.
 * @property {(view: Node) => HTMLElement} show Puts the screen in place and returns its root.
 *   Throws if the user has left meanwhile. Call it before waiting for the engine, which starts
 *   only once a screen is in place.
 * @property {() => void} reopen Opens the same address afresh.
 */

/** @typedef {{open: (visit: Visit) => void | Promise<void>}} Screen */

/** @type {Record<string, [title: string, load: (query: URLSearchParams) => Screen | Promise<Screen>]>} */
const SCREENS = {
  "/play": ["", (query) => (query.has("board") ? import("./play/linked.js") : freePlay)],
  "/play/daily": ["Daily puzzle", () => import("./daily/screen.js")],
  "/play/levels": ["Levels", () => import("./levels.js")],
  "/solver": ["Solver", () => import("./solver/screen.js")],
  "/learn": ["Learn", () => import("./learn/screen.js")],
  "/stats": ["Stats", () => import("./stats/screen.js")],
  "/shop": ["Shop", () => import("./shop.js")],
};

/** The window's event for a screen put in place. */
export const SHOWN = "screenshown";

/** @param {import("../game/ports.js").App} app */
export function startRouter(app) {
  const main = find(document, "main");
  /** @type {AbortController | undefined} */
  let visit;

  async function route() {
    const arriving = !visit;
    visit?.abort();
    visit = new AbortController();
    const { signal } = visit;
    const [, asked = "", search = ""] = /^#?([^?]*?)\/?(?:\?(.*))?$/s.exec(location.hash) ?? [];
    const path = Object.hasOwn(SCREENS, asked) ? asked : "/play";
    const [title, load] = /** @type {typeof SCREENS[string]} */ (SCREENS[path]);
    const query = new URLSearchParams(search);

    /** @param {Node} view */
    function show(view) {
      signal.throwIfAborted();
      const root = element("div", { class: "screen" }, view);
      main.replaceChildren(root);
      for (const scroller of [main, document.documentElement]) scroller.scrollTop = 0;
      clearToast();
      document.body.dataset.layout = root.querySelector(".stage") ? "stage" : "page";
      delete document.documentElement.dataset.waiting;
      document.title = title ? `${title} · Lights Out` : "Lights Out";
      markPresent(document, path, ".places a", "page");
      markPresent(root, query.has("board") ? "" : path, ".modes a", "true");
      if (!arriving && document.activeElement === document.body) main.focus();
      dispatchEvent(new Event(SHOWN));
      return root;
    }

    try {
      await (await load(query)).open({ app, query, signal, show, reopen: route });
    } catch (error) {
      if (signal.aborted) return;
      console.error(error);
      showTrouble(show);
    }
  }

  addEventListener("hashchange", route);
  route();
}

/**
 * Marks the link that best matches the path.
 * @param {ParentNode} root
 * @param {string} path
 * @param {string} selector
 * @param {string} current
 */
function markPresent(root, path, selector, current) {
  const links = findAll(root, selector);
  const best = links.findLast((link) => `#${path}`.startsWith(link.getAttribute("href") ?? ""));
  for (const link of links) setAttribute(link, "aria-current", link === best ? current : null);
}

/** @param {Visit["show"]} show */
function showTrouble(show) {
  // Browsers remember a failed import, so only a reload tries it again.
  const reload = element("button", { type: "button", class: "button primary" }, "Reload");
  reload.addEventListener("click", () => location.reload());
  const cause = "It may not be downloaded yet. Check the connection; your games are safe.";
  const title = element("h1", {}, "This screen didn’t open");
  show(element("div", { class: "interlude" }, title, element("p", {}, cause), reload));
}
