/** What surrounds every screen: the look, the offline status, notices and the header's buttons. */

import { loadMarkup } from "./assets.js";
import { openDialog } from "./dialog.js";
import { find, findAll, findAs, onActions, setShown, setText } from "./dom.js";
import { toast } from "./messages.js";

/** @typedef {import("../game/ports.js").App} App */

const OFFLINE_WORDS = {
  checking: "",
  downloading: "Saving for offline",
  ready: "Ready offline",
  failed: "Not saved for offline",
  insecure: "Online only",
  unsupported: "Online only",
};

/** @param {App} app */
export function startShell(app) {
  const header = find(document, ".masthead");
  const notices = find(document, ".notices");
  const dismissed = new Set();

  function drawNotices() {
    const due = new Set([...app.saves.problems, app.offline.state().phase]);
    for (const notice of findAll(notices, "[data-notice]")) {
      const name = /** @type {any} */ (notice.dataset.notice);
      setShown(notice, due.has(name) && !dismissed.has(name));
    }
  }

  function drawStatus() {
    const { phase, progress, update } = app.offline.state();
    setText(find(header, ".offline-status"), OFFLINE_WORDS[phase]);
    const bar = findAs(HTMLProgressElement, header, "progress");
    bar.hidden = phase !== "downloading";
    bar.value = progress;
    setShown(find(header, '[data-action="update"]'), update);
    setShown(find(header, '[data-action="install"]'), !update && app.installer.state() !== "none");
    drawNotices();
  }

  function applyLook() {
    const { table, lights } = app.settings.values;
    Object.assign(document.documentElement.dataset, { table, lights });
    const colour = getComputedStyle(document.body).backgroundColor;
    for (const meta of findAll(document, '[name="theme-color"]')) {
      meta.setAttribute("content", colour);
    }
  }

  /** @param {() => Promise<unknown>} open */
  const orApologise = (open) => () => open().catch(() => toast("That isn’t downloaded yet."));
  const showIosSteps = async () => openDialog("Install Lights Out", await loadMarkup("install"));

  onActions(header, {
    update: () => app.offline.applyUpdate(),
    install: orApologise(async () =>
      app.installer.state() === "ios" ? showIosSteps() : app.installer.prompt(),
    ),
    help: orApologise(async () => openDialog("How to play", await loadMarkup("how-to-play"))),
    settings: orApologise(async () => (await import("./settings.js")).open(app)),
  });
  onActions(notices, {
    dismiss(name) {
      dismissed.add(name);
      drawNotices();
    },
  });

  app.offline.subscribe(drawStatus);
  app.installer.subscribe(drawStatus);
  app.saves.subscribe(drawNotices);
  app.settings.subscribe(applyLook);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", applyLook);
  drawStatus();
  applyLook();
}
