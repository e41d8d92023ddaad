import { openDB } from "idb";

/** @import { DBSchema, IDBPDatabase } from "idb" */
/** @import { Parcel } from "../catalog/outbox.js" */
/** @import { Find } from "../engine-types.js" */
/** @import { Entry } from "./entries.js" */

/**
 * @typedef {DBSchema & {
 *   universes: {key: string, value: Entry},
 *   finds: {key: [universe: string, sheaf: number], value: Find[]},
 *   patterns: {key: string, value: string[]},
 *   outbox: {key: string, value: Parcel},
 * }} Schema An entry's finds are stored apart from it.
 */

const schemaVersion = 1;

/** @type {Promise<IDBPDatabase<Schema>> | null} */
let opening = null;

/** Rejects where storage is blocked, and tries again at the next call. */
export function database() {
  opening ??= open().catch((error) => {
    opening = null;
    throw error;
  });
  return opening;
}

async function open() {
  /** @type {IDBPDatabase<Schema>} */
  const opened = await openDB("nullwell", schemaVersion, {
    upgrade(fresh) {
      for (const store of /** @type {const} */ (["universes", "finds", "patterns", "outbox"]))
        fresh.createObjectStore(store);
    },
    blocking() {
      opened.close(); // a later release in another tab is waiting to upgrade
      opening = null;
    },
    terminated() {
      opening = null;
    },
  });
  return opened;
}
