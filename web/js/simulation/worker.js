// Each worker holds one universe and does nothing unasked, so it never runs ahead of the page.

import { createUniverse } from "../engine.js";
import { asError } from "../support/errors.js";
import { Life } from "./life.js";

/** @type {ReturnType<typeof createUniverse>} */
let universe;
/** @type {Record<string, (...args: any[]) => any>} */
let life;

/** @param {string} method @param {any[]} args */
async function answer(method, args) {
  if (method === "close") return (await universe).dispose();
  if (method !== "open") return life[method](...args);
  universe = createUniverse(args[0]);
  life = /** @type {any} */ (new Life(await universe));
  return life.describe();
}

addEventListener("message", async ({ data: { id, method, args } }) => {
  try {
    const value = await answer(method, args);
    postMessage({ id, value }, { transfer: value?.frame ? [value.frame.buffer] : [] });
  } catch (thrown) {
    const { name, message } = asError(thrown);
    postMessage({ id, error: { name, message } });
  }
});
