// Checks data from outside, a file or a catalog, before anything shows or stores it.

import { families } from "../finds/families.js";

/** @typedef {(value: any) => string | null} Check It gives the path to the first wrong part, or null. */

/** @param {(value: any) => boolean} test @returns {Check} */
const is = (test) => (value) => (test(value) ? null : "");
/** @param {Check} check @returns {Check} */
const optional = (check) => (value) => (value === undefined ? null : check(value));
/** @param {Check} check @returns {Check} */
const nullable = (check) => (value) => (value === null ? null : check(value));

/** @param {[string | number, unknown, Check][]} parts */
function firstFault(parts) {
  for (const [key, value, check] of parts) {
    const fault = check(value);
    if (fault !== null) return (typeof key === "number" ? `[${key}]` : `.${key}`) + fault;
  }
  return null;
}

/** @param {Record<string, Check>} fields @returns {Check} */
export const shape = (fields) => (value) =>
  typeof value === "object" && value !== null
    ? firstFault(Object.entries(fields).map(([key, check]) => [key, value[key], check]))
    : "";

/** @param {Check} check @returns {Check} */
export const listOf = (check) => (value) =>
  Array.isArray(value) ? firstFault(value.map((item, index) => [index, item, check])) : "";

const number = is(Number.isFinite);
const text = is((value) => typeof value === "string");
const pair = is((value) => Array.isArray(value) && value.length === 2 && value.every(Number.isFinite));
/** @param {string[]} names */
const numbers = (...names) => Object.fromEntries(names.map((name) => [name, number]));

const mostFrames = 8;
const widestFrame = 1024; // cells

/** @param {unknown} frame */
function isFrame(frame) {
  const rows = typeof frame === "string" && /^[.ox/]*$/.test(frame) ? frame.split("/") : null;
  return rows !== null && rows.length <= widestFrame && rows.every((row) => row.length <= widestFrame);
}

export const count = is((value) => Number.isSafeInteger(value) && value >= 0);
export const signature = is((value) => typeof value === "string" && /^[0-9a-f]{16}$/i.test(value));
export const frames = is(
  (value) => Array.isArray(value) && value.length <= mostFrames && value.every(isFrame),
);

const findFields = shape({
  ...numbers("flip", "step", "cells", "period"),
  family: is((value) => typeof value === "string" && Object.hasOwn(families, value)),
  tier: is((value) => [1, 2, 3, 4, 5].includes(value)),
  signature,
  index: count,
  moment: count,
  at: pair,
  velocity: pair,
  frames: optional(frames),
  box: optional(shape(numbers("top", "left", "rows", "cols"))),
});

/** @type {Record<string, Check>} */
const matterFields = {
  planet: shape({ planet: shape(numbers("id", "well", "orbit", "mass", "spin", "hillRadius", "speed")) }),
  system: shape({ system: shape(numbers("well", "planets")) }),
  well: shape({ well: shape({ ...numbers("id", "mass", "spin"), cause: text }) }),
};

/** @type {Check} */
export const find = (value) => findFields(value) ?? matterFields[value.family]?.(value) ?? null;

const address = shape({
  ...numbers("level", "side", "spin"),
  seed: text,
  rule: text,
  pattern: nullable(text),
});
const origin = { physics: count, address };

export const entry = shape({ ...origin, parent: nullable(shape(origin)), finds: listOf(find) });
export const sighting = shape({ ...origin, find });
