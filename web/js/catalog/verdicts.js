import { Signal } from "../support/signal.js";

/** @typedef {{first: boolean, count: number} | {refusal: string}} Verdict What the catalog said of a find. */

/** @type {Signal<{universe: string, signature: string, verdict: Verdict}>} The universe is given by its key. */
export const verdicts = new Signal();
