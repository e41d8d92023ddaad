// The Collection of this browser, shared by every element on the page and every tab.

import { Signal } from "../support/signal.js";
import { database } from "./database.js";
import { emptyCollection, mergeEntries, mergeInto, universeKey } from "./entries.js";

/** @import { Collection, Origin } from "./entries.js" */

/** Storage has begun to refuse finds. They stay in memory, and each later write tries them again. */
export const storageRefused = new Signal();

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

/** Reads and writes in one transaction, so that another tab's finds are never overwritten. @param {Collection} batch */
async function write({ universes, patterns }) {
  const transaction = (await database()).transaction(["universes", "patterns"], "readwrite");
  const entries = transaction.objectStore("universes");
  await Promise.all([
    transaction.done,
    ...[...universes].map(async ([key, entry]) =>
      entries.put(mergeEntries(await entries.get(key), entry), key),
    ),
    ...[...patterns].map(async ([signature, frames]) => {
      const store = transaction.objectStore("patterns");
      if (!(await store.count(signature))) await store.put(frames, signature);
    }),
  ]);
}

/** @returns {Promise<Collection>} */
async function readStored() {
  const transaction = (await database()).transaction(["universes", "patterns"]);
  const [entries, patterns] = [transaction.objectStore("universes"), transaction.objectStore("patterns")];
  const [keys, values, signatures, frames] = await Promise.all([
    entries.getAllKeys(),
    entries.getAll(),
    patterns.getAllKeys(),
    patterns.getAll(),
  ]);
  return {
    universes: new Map(keys.map((key, index) => [key, values[index]])),
    patterns: new Map(signatures.map((signature, index) => [signature, frames[index]])),
  };
}
