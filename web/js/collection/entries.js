// A collection is a set: merging the same finds again changes nothing, in any order. So a replay,
// a second tab and a second import can never count anything twice.

/** @import { Address, Find } from "../engine-types.js" */

/** @typedef {{physics: number, address: Address}} Origin A universe, in the release that ran it. */
/** @typedef {Origin & {parent: Origin | null, finds: Find[]}} Entry Its finds are without their frames. */
/** @typedef {{universes: Map<string, Entry>, patterns: Map<string, string[]>}} Collection Patterns go by signature. */

/** @returns {Collection} */
export const emptyCollection = () => ({ universes: new Map(), patterns: new Map() });

/** @type {WeakMap<Address, string>} */
const digests = new WeakMap();

/** The key under which a universe is stored, so it must never change. @param {Origin} origin */
export function universeKey({ physics, address }) {
  const { seed, level, side, spin, rule, pattern } = address;
  const digest = digests.get(address) ?? (pattern === null ? "" : fnv1a(pattern));
  digests.set(address, digest);
  return JSON.stringify([physics, seed, level, side, spin, rule, digest]);
}

/** By hand, since `crypto.subtle` is missing on hosts without HTTPS. @param {string} text */
function fnv1a(text) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16);
}

/** @param {Find[]} kept @param {Find[]} added */
export function mergeFinds(kept, added) {
  const byIndex = new Map([...added, ...kept].map((find) => [find.index, find]));
  return [...byIndex.values()].sort((a, b) => a.index - b.index);
}

/** @param {Entry | undefined} kept @param {Entry} added @returns {Entry} */
export function mergeEntries(kept, added) {
  if (!kept) return added;
  return { ...kept, parent: kept.parent ?? added.parent, finds: mergeFinds(kept.finds, added.finds) };
}

/** @param {Collection} kept @param {Collection} added */
export function mergeInto(kept, added) {
  for (const [key, entry] of added.universes)
    kept.universes.set(key, mergeEntries(kept.universes.get(key), entry));
  for (const [signature, frames] of added.patterns) {
    if (!kept.patterns.has(signature)) kept.patterns.set(signature, frames);
  }
  return kept;
}

/** @param {Origin} origin @param {Find[]} finds @param {Origin | null} [parent] @returns {Collection} */
export function collectionOf({ physics, address }, finds, parent = null) {
  const entry = { physics, address, parent, finds: finds.map(({ frames: _, ...rest }) => rest) };
  const patterns = new Map(finds.flatMap(({ signature, frames }) => (frames ? [[signature, frames]] : [])));
  return { universes: new Map([[universeKey(entry), entry]]), patterns };
}
