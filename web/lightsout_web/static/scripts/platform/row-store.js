/** The record of games in IndexedDB. Nothing is loaded or opened until it is needed. */

const TABLE = "games";
/**
 * Ids are random hex, so these cut the table into even batches: none holds up a frame for long,
 * and the database reads the next while the page unpacks one. An array sorts after every string.
 */
const CUTS = [..."123456789abcdef"];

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
      const ranges = [
        IDBKeyRange.upperBound(CUTS[0], true),
        ...CUTS.map((cut, i) => IDBKeyRange.bound(cut, CUTS[i + 1] ?? [], false, true)),
      ];
      await Promise.all(ranges.map(async (range) => take(await database.getAll(TABLE, range))));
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
