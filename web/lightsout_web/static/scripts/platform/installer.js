/** Installing the app: a prompt where the browser offers one. iOS never does. */

/** @returns {import("../game/ports.js").Installer} */
export function startInstaller() {
  const changes = new EventTarget();
  /** @type {(Event & {prompt?: () => Promise<unknown>}) | null} */
  let offer = null;
  // Only iOS and iPadOS have `standalone` and a touch screen; it is true once installed.
  const inIosTab =
    "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;

  /** @param {Event | null} event */
  function keep(event) {
    event?.preventDefault();
    offer = event;
    changes.dispatchEvent(new Event("change"));
  }
  addEventListener("beforeinstallprompt", keep);
  addEventListener("appinstalled", () => keep(null));

  return {
    state() {
      if (offer) return "offered";
      return inIosTab ? "ios" : "none";
    },
    subscribe(listener) {
      changes.addEventListener("change", listener);
      return () => changes.removeEventListener("change", listener);
    },
    prompt() {
      offer?.prompt?.();
      keep(null);
    },
  };
}
