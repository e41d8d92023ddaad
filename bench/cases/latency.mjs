// What a player waits for, in steps of the baseline, and the memory that a life needs.

import { createUniverse, memoryFor, novaMoment } from "../engine.mjs";
import { freshSeed, median, milliseconds } from "../measure.mjs";

const megabyte = 1 << 20;
const memoryLimits = new Map([
  [64, 32],
  [256, 64],
  [1024, 320],
]);
/** In steps of the baseline. */
const limits = { create: 3, Nova: 3, snapshot: 1, restore: 1, tap: 1 / 20, "frame hand-over": 1 / 20 };

/**
 * One life, looked at early, midway and late.
 * Gives the worst of those for each task, each a median of several tries.
 * @param {number} side
 */
async function live(side) {
  const began = performance.now();
  const universe = await createUniverse({ seed: freshSeed(), side, threads: 1 });
  /** @type {Record<string, number>} */
  const times = { create: performance.now() - began };
  universe.step(novaMoment - 1);
  times.Nova = milliseconds(() => universe.step());

  /** @type {(task: string, work: () => unknown) => void} */
  const time = (task, work) => {
    times[task] = Math.max(times[task] ?? 0, median(Array.from({ length: 5 }, () => milliseconds(work))));
  };
  let { buffer } = universe.frame();
  let snapshot = universe.snapshot();
  const steps = universe.status().lastMoment - novaMoment;
  for (const share of [0.05, 0.5, 1]) {
    universe.step(novaMoment + Math.round(share * steps) - universe.moment);
    const [heaviest] = universe.wells().sort((a, b) => b.mass - a.mass);
    const [row, col] = heaviest?.at ?? [0, 0];
    time("tap", () => [universe.pick(row, col, 2), universe.galaxy(row, col)]);
    time("frame hand-over", () => {
      const frame = universe.frame({ buffer });
      buffer = structuredClone(frame.buffer, { transfer: [frame.buffer] });
    });
    time("snapshot", () => {
      snapshot = universe.snapshot();
    });
    time("restore", () => universe.restore(snapshot));
  }
  universe.record();
  times.memory = universe.memoryUsed / megabyte;
  universe.dispose();
  return times;
}

/** @param {import("../main.mjs").Bench} bench */
export default async function (bench) {
  for (const [side, atMost] of memoryLimits) {
    /** @type {Record<string, number>[]} */
    const lives = [];
    for (let run = 0; run < (side < 1024 ? 5 : 1); run++) lives.push(await live(side));
    const typical = (/** @type {string} */ task) => median(lives.map((times) => times[task]));
    const detail = `fixed; ${typical("memory").toFixed(1)} MB in use at most`;
    bench.report({
      name: `Wasm memory, side ${side}`,
      value: memoryFor(side) / megabyte,
      unit: "MB",
      atMost,
      detail,
    });
    if (side < 256) continue;
    const step = await bench.baselineStep(side);
    for (const [task, limit] of Object.entries(limits)) {
      const value = typical(task) / step;
      bench.report({
        name: `  ${task}`,
        value,
        unit: "steps",
        atMost: limit,
        detail: `${typical(task).toPrecision(3)} ms`,
      });
    }
  }
}
