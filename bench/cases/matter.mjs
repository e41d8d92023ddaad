// The matter age in wasm on one thread, everything on: against the baseline's gravity alone, against
// the native build, and stage by stage.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { runBaseline, shortRunSteps } from "../baseline-step.mjs";
import { bareEngine, createUniverse, novaMoment, timeMatterAges } from "../engine.mjs";
import { freshSeed, median, milliseconds } from "../measure.mjs";

const goal = 6;

/** @type {(side: number, seed: string) => number} Milliseconds a step: a whole life less its data age. */
function timeNative(side, seed) {
  const command = fileURLToPath(new URL("../../build/native/nullwell", import.meta.url));
  const options = ["run", "--json", "--threads", "1", "--seed", seed, "--side", `${side}`];
  let record = "";
  const run = (/** @type {string[]} */ ...more) =>
    milliseconds(() => {
      record = execFileSync(command, [...options, ...more], { encoding: "utf8", maxBuffer: 1 << 26 });
    });
  const dataAge = run("--flips", `${novaMoment}`);
  return (run() - dataAge) / JSON.parse(record).steps;
}

/**
 * Lives one life, reports where the time went, and gives the milliseconds a body a step: for each that the
 * Nova sent out, and for each that mergers and falls have left.
 * @type {(bench: import("../main.mjs").Bench, side: number) => Promise<Record<string, number>>}
 */
async function breakDown(bench, side) {
  const universe = await createUniverse({ seed: freshSeed(), side, threads: 1 });
  universe.step(novaMoment);
  const steps = universe.status().lastMoment - novaMoment;
  const sentOut = universe.status().matter.bodies;
  /** @type {Record<string, number>} */
  const stages = {};
  const times = [];
  let bodySteps = 0;
  while (universe.phase !== "ended") {
    bodySteps += universe.status().matter.bodies;
    times.push(
      milliseconds(() => {
        for (const [stage, time] of Object.entries(universe.profile()))
          stages[stage] = (stages[stage] ?? 0) + time;
      }),
    );
  }
  universe.dispose();
  const { shared, ...parts } = stages;
  const total = Object.values(parts).reduce((sum, time) => sum + time);
  for (const [stage, time] of Object.entries(parts))
    bench.report({ name: `  ${stage}`, value: time / steps, unit: "ms" });
  bench.report({ name: "  all stages", value: total / steps, unit: "ms" });
  const engine = await bareEngine(side);
  const fftPair = median(Array.from({ length: 101 }, () => engine.timeFftPair(side)));
  bench.report({ name: "  for scale, a whole FFT pair alone", value: fftPair, unit: "ms" });
  bench.report({ name: "  the first ten steps", value: median(times.slice(0, 10)), unit: "ms" });
  bench.report({ name: "  the last ten steps", value: median(times.slice(-10)), unit: "ms" });
  bench.report({
    name: "  serial share",
    value: 100 * (1 - shared / total),
    unit: "%",
    atMost: side === 1024 ? 10 : undefined,
  });
  return { "sent out": total / (sentOut * steps), left: total / bodySteps };
}

/** @param {import("../main.mjs").Bench} bench */
async function raceAt256(bench) {
  // In turn, so that a slow spell of the machine falls on all three.
  /** @type {Record<string, number>[]} */
  const runs = [];
  for (let run = 1; run <= 7; run++) {
    const seed = freshSeed();
    const [wasm] = await timeMatterAges(createUniverse, [{ seed, side: 256, threads: 1 }]);
    runs.push({ wasm, baseline: runBaseline(256, run), native: timeNative(256, seed) });
  }
  const [wasm, baseline, native] = /** @type {const} */ (["wasm", "baseline", "native"]).map((kind) =>
    median(runs.map((run) => run[kind])),
  );
  reportRace(bench, "side 256", { wasm, baseline }, goal);
  reportNative(bench, 256, wasm, native);
}

/** @param {import("../main.mjs").Bench} bench */
async function raceAt1024(bench) {
  const options = { seed: freshSeed(), side: 1024, threads: 1 };
  const baseline = await bench.baselineStep(1024);
  const [wasm] = await timeMatterAges(createUniverse, [options]);
  if (bench.long) {
    reportRace(bench, "side 1024", { wasm, baseline }, goal);
  } else {
    const universe = await createUniverse(options);
    universe.step(novaMoment);
    const early = milliseconds(() => universe.step(shortRunSteps)) / shortRunSteps;
    universe.dispose();
    reportRace(bench, `side 1024, first ${shortRunSteps} steps`, { wasm: early, baseline });
  }
  reportNative(bench, 1024, wasm, timeNative(1024, options.seed));
}

/** @type {(bench: import("../main.mjs").Bench, name: string, steps: {wasm: number, baseline: number}, atLeast?: number) => void} */
function reportRace(bench, name, { wasm, baseline }, atLeast) {
  const detail = `${wasm.toFixed(2)} against ${baseline.toFixed(2)} ms a step`;
  bench.report({
    name: `Speed over the baseline, ${name}`,
    value: baseline / wasm,
    unit: "×",
    atLeast,
    detail,
  });
}

/** @type {(bench: import("../main.mjs").Bench, side: number, wasm: number, native: number) => void} */
function reportNative(bench, side, wasm, native) {
  const detail = `${wasm.toFixed(2)} against ${native.toFixed(2)} ms a step`;
  bench.report({
    name: `Wasm's time over native, side ${side}`,
    value: wasm / native,
    unit: "×",
    atMost: 1.5,
    detail,
  });
}

/** @param {import("../main.mjs").Bench} bench */
export default async function (bench) {
  await raceAt256(bench);
  const small = await breakDown(bench, 256);
  await raceAt1024(bench);
  const large = await breakDown(bench, 1024);
  for (const kind of Object.keys(small))
    bench.report({
      name: `Time a step for a body ${kind}, side 1024 over 256`,
      value: large[kind] / small[kind],
      unit: "×",
      atMost: 1.5,
      detail: `${(1e6 * large[kind]).toFixed(1)} against ${(1e6 * small[kind]).toFixed(1)} ns`,
    });
}
