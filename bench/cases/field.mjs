// The field against Golly, and the data age with its scans against the baseline.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bareEngine, createUniverse } from "../engine.mjs";
import { freshSeed, milliseconds } from "../measure.mjs";

const raceFlips = 1000;
const dataAgeFlips = 512;
/** A scan is shorter than one interruption by the system, so each step counts at its best replay. */
const replays = 3;
const rules = "Tides Nebula Frost Labyrinth Tartan Islands Gem Life Amoeba Coral Rug Sheets".split(" ");

/**
 * @param {number} side
 * @param {(row: number) => string} rowText
 */
function rle(side, rowText) {
  return `x = ${side}, y = ${side}, rule = B3/S23\n${Array.from({ length: side }, (_, row) => rowText(row)).join("$\n")}!\n`;
}

const coin = () => (Math.random() < 0.5 ? "b" : "o");

/**
 * By Golly's own stamps before and after, so that its start and its reading of the file are left out.
 * @param {string} file
 */
function gollyMilliseconds(file) {
  const flags = `-a QuickLife -b -q -m ${raceFlips} -i ${raceFlips}`.split(" ");
  const output = execFileSync("bgolly", [...flags, file], { encoding: "utf8" });
  const [before, after] = (output.match(/^\d\S*/gm) ?? []).map(Number);
  return 1000 * (after - before);
}

/**
 * Each runs several times, in turn, and its best counts.
 * @param {import("../main.mjs").Bench} bench
 * @param {number} side
 */
async function raceGolly(bench, side) {
  const engine = await bareEngine(side);
  const soup = rle(side, () => Array.from({ length: side }, coin).join(""));
  const folder = mkdtempSync(join(tmpdir(), "nullwell-"));
  const file = join(folder, "soup.rle");
  let [ours, golly] = [Infinity, Infinity];
  try {
    writeFileSync(file, soup);
    for (let round = 0; round < 9; round++) {
      ours = Math.min(ours, engine.timeFlips(soup, side, raceFlips));
      golly = Math.min(golly, gollyMilliseconds(file));
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  const perSecond = (/** @type {number} */ time) =>
    Math.round((1000 * raceFlips) / time).toLocaleString("en");
  bench.report({
    name: `Life soup at side ${side}, against native QuickLife`,
    value: golly / ours,
    unit: "×",
    atLeast: 2,
    detail: `${perSecond(ours)} against ${perSecond(golly)} flips a second`,
  });
}

/**
 * The last step ends in the Nova, so it is left out and counted as one more of the costliest.
 * @param {string} rule
 * @param {number} side
 */
async function timeDataAge(rule, side) {
  // Sheets shares Life's rule, so its name alone would give Life's patch.
  const sheets = rule === "Sheets" ? rle(side, (row) => (row < side / 4 ? `${side}${coin()}` : "")) : null;
  const options = { seed: freshSeed(), side, rule, pattern: sheets, threads: 1 };
  let steps = Array(dataAgeFlips - 1).fill(Infinity);
  for (let replay = 0; replay < replays; replay++) {
    const universe = await createUniverse(options);
    steps = steps.map((best) =>
      Math.min(
        best,
        milliseconds(() => universe.step()),
      ),
    );
    universe.dispose();
  }
  const slowest = Math.max(...steps);
  return { rule, total: steps.reduce((sum, step) => sum + step, slowest), slowest };
}

/** @param {import("../main.mjs").Bench} bench */
export default async function (bench) {
  for (const side of [256, 1024]) {
    await raceGolly(bench, side);
    const baseline = await bench.baselineStep(side);
    const ages = [];
    for (const rule of rules) ages.push(await timeDataAge(rule, side));
    for (const { rule, total } of ages) {
      bench.report({
        name: `data age of ${rule} at side ${side}`,
        value: total / baseline,
        unit: "baseline steps",
        atMost: 15,
        detail: `${total.toFixed(0)} ms`,
      });
    }
    const worst = ages.reduce((a, b) => (b.slowest > a.slowest ? b : a));
    bench.report({
      name: `slowest scan at side ${side}`,
      value: worst.slowest / baseline,
      unit: "baseline steps",
      atMost: 1,
      detail: `${worst.slowest.toFixed(1)} ms, under ${worst.rule}`,
    });
  }
}
