// Runs the cases in bench/cases, or those named, and prints each figure beside its target.
// Ratios are against the baseline as measured in this same run, under this same Node.

import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { baselineStep } from "./baseline-step.mjs";

/**
 * @typedef {object} Figure
 * @property {string} name
 * @property {number} value
 * @property {string} unit
 * @property {number} [atLeast]
 * @property {number} [atMost]
 * @property {string} [detail]
 *
 * @typedef {object} Bench
 * @property {boolean} long whether to run the cases that take minutes
 * @property {(side: number) => Promise<number>} baselineStep in milliseconds
 * @property {(figure: Figure) => void} report
 */

const { values, positionals } = parseArgs({ options: { long: { type: "boolean" } }, allowPositionals: true });
const cases = readdirSync(new URL("cases", import.meta.url)).map((file) => file.replace(/\.mjs$/, ""));
const unknown = positionals.find((name) => !cases.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}": choose from ${cases.join(", ")}.`);
  process.exit(2);
}

const long = values.long ?? false;
/** @type {string[]} */
const missed = [];

/** @type {Bench} */
const bench = {
  long,
  baselineStep: (side) => baselineStep(side, long),
  report({ name, value, unit, atLeast, atMost, detail }) {
    const met = value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity);
    const bound =
      atLeast === undefined ? atMost !== undefined && `≤ ${rounded(atMost)}` : `≥ ${rounded(atLeast)}`;
    const target = bound ? `${bound} ${met ? "met" : "MISSED"}` : "";
    if (!met) missed.push(name);
    console.log(
      `${name.padEnd(58)} ${`${rounded(value)} ${unit}`.padEnd(22)} ${target.padEnd(14)} ${detail ?? ""}`.trimEnd(),
    );
  },
};

/** @param {number} value */
function rounded(value) {
  return Number(value.toPrecision(3));
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
for (const name of positionals.length > 0 ? positionals : cases) {
  console.log(`\n${name}`);
  await (await import(`./cases/${name}.mjs`)).default(bench);
}
console.log(missed.length > 0 ? `\nMissed: ${missed.join("; ")}.` : "\nEvery target was met.");
