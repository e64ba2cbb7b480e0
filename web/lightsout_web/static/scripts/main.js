/** Joins the game, the browser's facilities and the screens. */

import { Deck } from "./game/deck.js";
import { Ledger } from "./game/ledger.js";
import { Saves } from "./game/saves.js";
import { Settings } from "./game/settings.js";
import { startEngine } from "./platform/engine.js";
import { startInstaller } from "./platform/installer.js";
import { openKeyValueStore } from "./platform/key-value-store.js";
import { startOffline } from "./platform/offline.js";
import { persistStorage } from "./platform/persistence.js";
import { openRowStore } from "./platform/row-store.js";
import { copy, saveFile, share } from "./platform/sharing.js";
import { sound } from "./platform/sound.js";
import { canVibrate, vibrate } from "./platform/vibration.js";
import { keepAwake } from "./platform/wake-lock.js";
import { SHOWN, startRouter } from "./ui/router.js";
import { startShell } from "./ui/shell.js";

const { storage = "", browser } = document.documentElement.dataset;

if (browser !== "old") {
  const offline = startOffline();
  // Starting Python takes every core, so the first screen goes first: it may have a record to read.
  const firstScreen = new Promise((resolve) => addEventListener(SHOWN, resolve, { once: true }));
  const engine = startEngine({ after: Promise.all([offline.runtimeAvailable, firstScreen]) });
  const saves = new Saves(openKeyValueStore(storage));

  /** @type {import("./game/ports.js").App} */
  const app = {
    engine,
    offline,
    saves,
    settings: new Settings(saves),
    ledger: new Ledger(openRowStore(`${storage}record`), saves),
    deck: new Deck(JSON.parse(document.getElementById("starter")?.textContent ?? ""), engine),
    installer: startInstaller(),
    device: { sound, vibrate, canVibrate, copy, share, saveFile, keepAwake, persistStorage },
  };

  startShell(app);
  startRouter(app);
  // A long record takes a second to read, so it is read ahead, once the launch is over.
  setTimeout(() => app.ledger.rows(), 300);
  engine.subscribe(() => {
    if (engine.status() !== "ready") return;
    // Only a head start: the daily screen deals for itself what is missing.
    import("./game/daily.js").then(({ dealWeekAhead }) => dealWeekAhead(app)).catch(() => {});
  });
}
