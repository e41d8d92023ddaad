// The Collection of this browser, shared by every element on the page and every tab.

import { Signal } from "../support/signal.js";
import { database } from "./database.js";
import { emptyCollection, mergeEntries, mergeFinds, mergeInto, universeKey } from "./entries.js";

/** @import { Find } from "../engine-types.js" */
/** @import { Collection, Origin } from "./entries.js" */

/** Storage has begun to refuse finds. They stay in memory, and each later write tries them again. */
export const storageRefused = new Signal();

const stores = /** @type {const} */ (["universes", "finds", "patterns"]);
// A large universe has thousands of finds, so a new one rewrites only its own sheaf of them.
const findsInSheaf = 16;

let unsaved = emptyCollection();
let saving = Promise.resolve();
let refusing = false;

export const isStorageRefusing = () => refusing;

/** Resolves once the finds are stored, or known to stay in memory. @param {Collection} added */
export function collect(added) {
  mergeInto(unsaved, added);
  saving = saving.then(save);
  return saving;
}

/** All that is stored, and all that could not be. */
export async function readCollection() {
  await saving;
  const held = mergeInto(emptyCollection(), unsaved);
  return mergeInto(await readStored().catch(emptyCollection), held);
}

/** Nearest first. @param {Origin} origin */
export async function ancestorsOf(origin) {
  await saving;
  const stored = await database().catch(() => null);
  /** @type {Map<string, Origin>} */
  const line = new Map();
  for (let key = universeKey(origin); ; ) {
    const parent = unsaved.universes.get(key)?.parent ?? (await stored?.get("universes", key))?.parent;
    if (!parent || line.has(universeKey(parent))) return [...line.values()];
    key = universeKey(parent);
    line.set(key, parent);
  }
}

async function save() {
  const batch = unsaved;
  if (batch.universes.size === 0) return;
  unsaved = emptyCollection();
  try {
    await write(batch);
    refusing = false;
  } catch {
    unsaved = mergeInto(batch, unsaved);
    if (refusing) return;
    refusing = true;
    storageRefused.emit();
  }
}

/** @param {string} key @param {Find[]} finds */
function sheavesOf(key, finds) {
  /** @type {Map<number, Find[]>} */
  const sheaves = new Map();
  for (const find of finds) {
    const number = Math.floor(find.index / findsInSheaf);
    sheaves.set(number, [...(sheaves.get(number) ?? []), find]);
  }
  return [...sheaves].map(([number, sheaf]) => ({
    place: /** @type {[string, number]} */ ([key, number]),
    sheaf,
  }));
}

/** Reads and writes in one transaction, so that another tab's finds are never overwritten. @param {Collection} batch */
async function write({ universes, patterns }) {
  const transaction = (await database()).transaction(stores, "readwrite");
  const [entries, sheaves] = [transaction.objectStore("universes"), transaction.objectStore("finds")];
  await Promise.all([
    transaction.done,
    ...[...universes].map(async ([key, entry]) => {
      if (!entry.parent && (await entries.count(key))) return;
      await entries.put(mergeEntries(await entries.get(key), { ...entry, finds: [] }), key);
    }),
    ...[...universes]
      .flatMap(([key, { finds }]) => sheavesOf(key, finds))
      .map(async ({ place, sheaf }) =>
        sheaves.put(mergeFinds((await sheaves.get(place)) ?? [], sheaf), place),
      ),
    ...[...patterns].map(async ([signature, frames]) => {
      const store = transaction.objectStore("patterns");
      if (!(await store.count(signature))) await store.put(frames, signature);
    }),
  ]);
}

/** @returns {Promise<Collection>} */
async function readStored() {
  const transaction = (await database()).transaction(stores);
  /** @template {(typeof stores)[number]} Name @param {Name} name */
  const pairsIn = async (name) => {
    const store = transaction.objectStore(name);
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return new Map(keys.map((key, index) => [key, values[index]]));
  };
  const [universes, sheaves, patterns] = await Promise.all([
    pairsIn("universes"),
    pairsIn("finds"),
    pairsIn("patterns"),
  ]);
  for (const [[key], sheaf] of sheaves) universes.get(key)?.finds.push(...sheaf);
  return { universes, patterns };
}
