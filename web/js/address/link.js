// A link is the page's URL with an address after the #. Later releases must go on reading this form.

import { inputError } from "../support/errors.js";

/** @typedef {"seed" | "level" | "side" | "spin" | "rule" | "pattern"} AddressKey */
/** @typedef {{[Key in AddressKey]?: string | number | null}} Wish An address, as far as it is given. */

/**
 * @typedef {object} Visit Where in a universe to arrive.
 * @property {string | number | null} [moment]
 * @property {string | number | null} [find] the index of a find to show there
 * @property {boolean} [paused] whether to wait there; no link holds this
 * @property {string | number | null} [physics] of the release that made the link
 */

/** @type {AddressKey[]} */
export const addressKeys = ["seed", "level", "side", "spin", "rule", "pattern"];
const linkKeys = /** @type {(keyof (Wish & Visit))[]} */ ([...addressKeys, "moment", "find", "physics"]);

/** The engine's limit, kept here too so that nothing larger is ever read or unpacked. */
export const largestPatternBytes = 8 * 2 ** 20;

/** @param {string} page its URL @param {Wish & Visit} place */
export async function writeLink(page, place) {
  const fields = new URLSearchParams();
  for (const key of linkKeys) {
    const value = place[key];
    if (value === null || value === undefined) continue;
    fields.set(key, key === "pattern" ? await pack(String(value)) : String(value));
  }
  return `${page.split("#")[0]}#${fields}`;
}

/** @param {string} hash with its # @returns {Promise<Wish & Visit>} */
export async function readLink(hash) {
  const fields = new URLSearchParams(hash.slice(1));
  const place = Object.fromEntries(linkKeys.map((key) => [key, fields.get(key)]));
  return { ...place, pattern: place.pattern ? await unpack(place.pattern) : null };
}

/** @param {string} text */
async function pack(text) {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate-raw"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} base64url */
async function unpack(base64url) {
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, output) {
      size += chunk.length;
      if (size > largestPatternBytes) throw new RangeError();
      output.enqueue(chunk);
    },
  });
  try {
    const binary = atob(base64url.replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))]).stream();
    return await new Response(
      packed.pipeThrough(new DecompressionStream("deflate-raw")).pipeThrough(limit),
    ).text();
  } catch {
    const fault = size > largestPatternBytes ? "is over 8 MB" : "is damaged or cut off";
    throw inputError(`The pattern in this link ${fault}.`);
  }
}
