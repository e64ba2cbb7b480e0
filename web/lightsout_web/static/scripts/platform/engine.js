/** The page's side of the Python worker. Calls hold no state, so a new worker can repeat them. */

/** @import { Engine } from "../game/ports.js" */

/**
 * @typedef {object} Call
 * @property {{ id: number, call: string, args: string }} request
 * @property {(result: unknown) => void} resolve
 * @property {(error: unknown) => void} reject
 * @property {(progress: unknown) => void} [onProgress]
 */

// Seconds of silence that each stage is allowed. They are counted in ticks, so that a device
// waking from sleep is not taken for a stall.
const PATIENCE = { downloading: 15, starting: 60, working: 30 };
const MOST_CRASHES_IN_A_ROW = 2;

/** @param {string} name @param {string} message */
const named = (name, message) => Object.assign(new Error(message), { name });
const down = () => named("EngineError", "The solver is not running.");

/** @param {{ after: Promise<unknown> }} options @returns {Engine} */
export function startEngine({ after }) {
  const root = document.documentElement;
  /** @type {Set<() => void>} */
  const listeners = new Set();
  /** @type {Map<number, Call>} */
  const calls = new Map();
  /** @type {ReturnType<Engine["status"]>} */
  let status = "loading";
  /** @type {keyof typeof PATIENCE} */
  let stage = "downloading";
  /** @type {Worker | undefined} */
  let worker;
  let [lastId, crashes, silence, ticker] = [0, 0, 0, 0];

  /** @param {typeof status} next */
  function setStatus(next) {
    root.dataset.engine = status = next;
    for (const listener of listeners) listener();
  }

  function watch() {
    silence = 0;
    clearInterval(ticker);
    if (!worker || (status === "ready" && calls.size === 0)) return;
    ticker = setInterval(() => ++silence >= PATIENCE[stage] && lose(), 1000);
  }

  function spawn() {
    stage = "downloading";
    try {
      worker = new Worker(new URL("../worker/main.js", import.meta.url), { type: "module" });
    } catch {
      return lose();
    }
    const own = worker;
    const lost = () => worker === own && lose();
    own.onerror = (event) => {
      event.preventDefault();
      lost();
    };
    own.onmessage = ({ data }) => {
      if (worker !== own) return;
      if (data.crashed) return lose();
      // A worker that is killed fires no event, but its lock comes free.
      if (data.lock) navigator.locks.request(data.lock, lost);
      stage = data.stage ?? stage;
      if (data.stage === "working") {
        for (const { request } of calls.values()) own.postMessage(request);
        setStatus("ready");
      }
      if (data.step) answer(data.id, JSON.parse(data.step));
      watch();
    };
    own.postMessage({ runtime: new URL(`${root.dataset.runtime}/`, location.href).href });
    watch();
  }

  function lose() {
    worker?.terminate();
    worker = undefined;
    if (status === "ready" && ++crashes <= MOST_CRASHES_IN_A_ROW) return restart();
    watch();
    for (const call of calls.values()) call.reject(down());
    calls.clear();
    setStatus("failed");
  }

  function restart() {
    setStatus("loading");
    spawn();
  }

  function retry() {
    if (status !== "failed") return;
    crashes = 0;
    restart();
  }

  /** @param {number} id @param {any} step */
  function answer(id, step) {
    const call = calls.get(id);
    if (!call) return;
    if ("progress" in step) return call.onProgress?.(step.progress);
    calls.delete(id);
    if (calls.size === 0) crashes = 0;
    if (!step.error) return call.resolve(step.result);
    const { kind, message } = step.error;
    call.reject(named(kind === "input" ? "InputError" : "EngineError", message));
  }

  setStatus("loading");
  after.then(spawn);
  addEventListener("online", retry);

  return {
    status: () => status,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    retry,
    ask(call, args, { signal, onProgress } = {}) {
      const id = ++lastId;
      let cancel = () => {};
      return new Promise((resolve, reject) => {
        cancel = () => {
          if (calls.delete(id) && status === "ready") worker?.postMessage({ cancel: id });
          reject(named("AbortError", "The request was cancelled."));
        };
        if (signal?.aborted) return cancel();
        if (status === "failed") return reject(down());
        signal?.addEventListener("abort", cancel);
        const request = { id, call, args: JSON.stringify(args) };
        calls.set(id, { request, resolve, reject, onProgress });
        if (status !== "ready") return;
        worker?.postMessage(request);
        if (calls.size === 1) watch();
      }).finally(() => signal?.removeEventListener("abort", cancel));
    },
  };
}
