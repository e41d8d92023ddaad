import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { median } from "./measure.mjs";

/** The baseline's life at side 1024 takes minutes, so only the long mode runs it whole. */
export const shortRunSteps = 100;

/** @type {Map<number, number>} */
const measured = new Map();

/**
 * Runs the baseline once, in a process of its own.
 * @param {number} side
 * @param {number} seed
 * @returns {number} milliseconds a step
 */
export function runBaseline(side, seed, steps = Infinity) {
  const script = fileURLToPath(new URL("baseline.mjs", import.meta.url));
  const output = execFileSync(process.execPath, [script, ...[side, seed, steps].map(String)], {
    encoding: "utf8",
  });
  return JSON.parse(output).msPerStep;
}

/**
 * The baseline's milliseconds a step, measured once for each side.
 * @param {number} side
 * @param {boolean} long
 */
export async function baselineStep(side, long) {
  const measure = () =>
    side <= 256
      ? median([1, 2, 3].map((seed) => runBaseline(side, seed)))
      : runBaseline(side, 1, long ? Infinity : shortRunSteps);
  const step = measured.get(side) ?? measure();
  measured.set(side, step);
  return step;
}
