/** What the game and the screens need from the browser. `platform/` supplies each of these. */

/** @typedef {() => void} Unsubscribe */

/**
 * The Python engine in its worker. `ask` waits while the engine loads. It rejects with an error
 * named `InputError` (the message is fit to show), `EngineError` (the engine is down) or
 * `AbortError`.
 * @typedef {object} Engine
 * @property {() => "loading" | "ready" | "failed"} status
 * @property {(listener: () => void) => Unsubscribe} subscribe
 * @property {() => void} retry
 * @property {(call: string, args: object, options?: AskOptions) => Promise<any>} ask
 */

/**
 * @typedef {object} AskOptions
 * @property {AbortSignal} [signal]
 * @property {(progress: any) => void} [onProgress]
 */

/**
 * @typedef {object} OfflineState
 * @property {"checking" | "downloading" | "ready" | "failed" | "insecure" | "unsupported"} phase
 * @property {number} progress The share of the download that has arrived, from 0 to 1.
 * @property {boolean} update Whether a newer build is downloaded and waiting.
 */

/**
 * @typedef {object} Offline
 * @property {() => OfflineState} state
 * @property {(listener: () => void) => Unsubscribe} subscribe
 * @property {() => void} retry
 * @property {() => void} applyUpdate Switches this tab to the waiting build.
 */

export {};
