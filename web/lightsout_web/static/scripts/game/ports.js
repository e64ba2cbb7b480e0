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

/**
 * Texts by key, written synchronously. What the browser refuses is kept in memory instead.
 * @typedef {object} KeyValueStore
 * @property {(key: string) => string | null} get
 * @property {(key: string, text: string) => boolean} set False if it will not outlast the tab.
 * @property {(key: string) => void} remove
 * @property {() => string[]} keys
 * @property {(listener: (key: string) => void) => void} onOtherTab
 */

/**
 * The table of played games, by id. Rows come out as stored, so they may be anything.
 * @typedef {object} RowStore
 * @property {(take: (rows: unknown[]) => void) => Promise<void>} scan Reads all rows, in batches.
 * @property {(rows: {id: string}[], pick: PickRow) => Promise<void>} merge One transaction.
 * @property {() => Promise<void>} clear
 * @property {(listener: (rows: unknown[] | null) => void) => void} onOtherTab
 *   Hears the rows that another tab wrote, or null when it cleared them.
 */

/** @typedef {(stored: unknown, offered: any) => unknown} PickRow Returns the row to keep. */

/** @typedef {"on" | "off" | "win"} Cue */

/**
 * @typedef {object} Device
 * @property {(cue: Cue) => void} sound
 * @property {(cue: Cue) => void} vibrate
 * @property {boolean} canVibrate
 * @property {(text: string) => Promise<boolean>} copy
 * @property {(text: string) => Promise<"done" | "copied" | "failed">} share
 * @property {(name: string, text: string) => void} saveFile
 * @property {(signal: AbortSignal) => void} keepAwake Holds the screen on until aborted.
 * @property {() => void} persistStorage
 */

/**
 * @typedef {object} Installer
 * @property {() => "offered" | "ios" | "none"} state
 * @property {(listener: () => void) => Unsubscribe} subscribe
 * @property {() => void} prompt
 */

/**
 * Everything that a screen may use.
 * @typedef {object} App
 * @property {Engine} engine
 * @property {Offline} offline
 * @property {Device} device
 * @property {Installer} installer
 * @property {import("./saves.js").Saves} saves
 * @property {import("./settings.js").Settings} settings
 * @property {import("./ledger.js").Ledger} ledger
 * @property {import("./deck.js").Deck} deck
 */

export {};
