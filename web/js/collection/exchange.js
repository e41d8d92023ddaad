// The Collection as a file. Every later release must read each version that was ever written.

import { inputError } from "../support/errors.js";
import { emptyCollection, mergeEntries, universeKey } from "./entries.js";
import { entry, frames, listOf, shape, signature } from "./shapes.js";

/** @import { Collection, Entry } from "./entries.js" */

const kind = "nullwell-collection";
const version = 1;
const largestFileBytes = 256 * 2 ** 20;

const contents = shape({ universes: listOf(entry), patterns: listOf(shape({ signature, frames })) });

/** @param {Collection} collection */
export const exportCollection = ({ universes, patterns }) =>
  JSON.stringify({
    kind,
    version,
    universes: [...universes.values()],
    patterns: [...patterns].map(([signature, frames]) => ({ signature, frames })),
  });

/** Reads the whole file or none of it. @param {File} file @returns {Promise<Collection>} */
export async function importCollection(file) {
  const refusal = (/** @type {string} */ fault) => inputError(`${file.name} ${fault}. Nothing was imported.`);
  if (file.size > largestFileBytes) throw refusal("is over 256 MB");
  const data = await new Response(file).json().catch(() => {
    throw refusal("is not JSON, or is cut off");
  });
  if (data?.kind !== kind || !(Number.isInteger(data.version) && data.version >= 1)) {
    throw refusal("is not a Nullwell collection");
  }
  if (data.version > version)
    throw refusal(`is of version ${data.version}, from a newer release of Nullwell`);
  const fault = contents(data);
  if (fault !== null) throw refusal(`is damaged at ${fault.slice(1)}`);

  const collection = emptyCollection();
  for (const { physics, address, parent, finds } of /** @type {Entry[]} */ (data.universes)) {
    const key = universeKey({ physics, address });
    const kept = collection.universes.get(key) ?? { physics, address, parent, finds: [] };
    collection.universes.set(key, mergeEntries(kept, { physics, address, parent, finds }));
  }
  for (const { signature, frames } of data.patterns) collection.patterns.set(signature, frames);
  return collection;
}
