// How rare a find really is, by the census of plain seeds that ships with the page.

import { whole } from "../support/format.js";

/** @import { Find } from "../engine-types.js" */

/**
 * @typedef {object} Census Each count is of universes that had the family or species at least once.
 * @property {number} physics
 * @property {number} minCount species seen in fewer universes are not listed
 * @property {Record<string, {universes: number, families: Record<string, {universes: number, species: Record<string, number>}>}>} sides
 */

/** @type {Promise<Census | null> | undefined} */
let loading;

/** Null where it cannot be had: cards then only go without their line on rarity. */
export function loadCensus() {
  loading ??= fetch(new URL("./census.json", import.meta.url))
    .then((response) => response.json())
    .catch(() => {
      loading = undefined;
      return null;
    });
  return loading;
}

/**
 * @param {Census | null} census @param {Find} find @param {{physics: number, address: {side: number}}} origin
 * @returns {string | null}
 */
export function rarity(census, find, { physics, address }) {
  if (census?.physics !== physics) return null;
  const gap = (/** @type {string} */ side) => Math.abs(Math.log2(Number(side) / address.side));
  const [side] = Object.keys(census.sides).sort((a, b) => gap(a) - gap(b));
  if (!side) return null;

  const { universes, families } = census.sides[side];
  const family = families[find.family];
  const ofMatter = ["planet", "system", "well"].includes(find.family);
  const seenIn = ofMatter ? family?.universes : family?.species[find.signature];
  const where = gap(side) === 0 ? "" : ` at side ${side}`;
  if (!seenIn) return `Rarer than 1 universe in ${whole(universes / census.minCount)}${where}`;
  const oneIn = universes / seenIn;
  if (oneIn >= 1.5) return `1 universe in ${whole(oneIn)}${where}`;
  return ofMatter ? null : `In ${Math.floor(100 / oneIn)}% of universes${where}`;
}
