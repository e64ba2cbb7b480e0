/** The record of games in IndexedDB. Nothing is loaded or opened until it is needed. */

const TABLE = "games";
/** Small enough that reading a batch never holds up a frame for long. */
const BATCH = 4000;

/**
 * @param {string} name
 * @returns {import("../game/ports.js").RowStore}
 */
export function openRowStore(name) {
  const otherTabs = new BroadcastChannel(name);
  /** @type {Promise<import("./idb.js").IDBPDatabase> | null} */
  let connection = null;

  function disconnect() {
    connection?.then(
      (database) => database.close(),
      () => {},
    );
    connection = null;
  }

  function connect() {
    connection ??= import("./idb.js").then(({ openDB }) =>
      openDB(name, 1, {
        upgrade: (database) => database.createObjectStore(TABLE, { keyPath: "id" }),
        blocking: disconnect,
        terminated: disconnect,
      }),
    );
    connection.catch(disconnect);
    return connection;
  }

  return {
    async scan(take) {
      const database = await connect();
      /** @type {IDBKeyRange | null} */
      let rest = null;
      do {
        /** @type {{id: IDBValidKey}[]} */
        const rows = await database.getAll(TABLE, rest, BATCH);
        take(rows);
        const last = rows[BATCH - 1];
        rest = last ? IDBKeyRange.lowerBound(last.id, true) : null;
      } while (rest);
    },
    async merge(rows, pick) {
      const { store, done } = (await connect()).transaction(TABLE, "readwrite");
      /** @type {unknown[]} */
      const written = [];
      const writes = rows.map(async (row) => {
        const stored = await store.get(row.id);
        const kept = pick(stored, row);
        if (kept === stored) return;
        written.push(kept);
        await store.put(kept);
      });
      await Promise.all([...writes, done]);
      if (written.length > 0) otherTabs.postMessage(written);
    },
    async clear() {
      await (await connect()).clear(TABLE);
      otherTabs.postMessage(null);
    },
    onOtherTab(listener) {
      otherTabs.addEventListener("message", (event) => listener(event.data));
    },
  };
}
