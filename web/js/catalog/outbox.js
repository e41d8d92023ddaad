// Finds on their way to a catalog. They are stored, where storage allows, so that they outlast the page.

import { database } from "../collection/database.js";
import { universeKey } from "../collection/entries.js";

/** @import { Origin } from "../collection/entries.js" */
/** @typedef {Origin & {catalog: string, signature: string, moment: number}} Parcel */

/** @type {Map<string, Parcel>} */
const inMemory = new Map();

/** @param {Parcel} parcel */
const keyOf = (parcel) => `${parcel.catalog} ${universeKey(parcel)} ${parcel.signature}`;

/** @template Result @param {(stored: Awaited<ReturnType<typeof database>>) => Promise<Result>} use */
const ifStorable = (use) =>
  database()
    .then(use)
    .catch(() => undefined);

/** @param {Parcel} parcel */
export function enqueue(parcel) {
  inMemory.set(keyOf(parcel), parcel);
  return ifStorable((stored) => stored.put("outbox", parcel, keyOf(parcel)));
}

/** @param {Parcel} parcel */
export function dequeue(parcel) {
  inMemory.delete(keyOf(parcel));
  return ifStorable((stored) => stored.delete("outbox", keyOf(parcel)));
}

/** The waiting finds of one universe, the newest universe of this page first. @param {string} catalog */
export async function nextBatch(catalog) {
  const stored = (await ifStorable((stored) => stored.getAll("outbox"))) ?? [];
  const all = new Map(
    [...[...inMemory.values()].reverse(), ...stored].map((parcel) => [keyOf(parcel), parcel]),
  );
  const waiting = [...all.values()].filter((parcel) => parcel.catalog === catalog);
  return waiting.filter((parcel) => universeKey(parcel) === universeKey(waiting[0]));
}
