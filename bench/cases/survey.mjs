// The native command: a survey's threads, a census's growth, and the catalog's reads under load.

import { execFileSync, spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { appendFileSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { freshSeed, median, milliseconds } from "../measure.mjs";

/** @import { Bench } from "../main.mjs" */
/** @import { RunRecord } from "../../web/js/engine-types.js" */

const command = fileURLToPath(new URL("../../build/native/nullwell", import.meta.url));
const rounds = 3;
const clients = 50;

/** @param {(string | number)[]} args */
const nullwell = (...args) =>
  execFileSync(command, args.map(String), { encoding: "utf8", maxBuffer: 2 ** 28 });

/**
 * The median milliseconds of each command. They take turns, so that a busy spell slows them alike.
 * @param {(string | number)[][]} commands
 */
function inTurns(commands) {
  const times = Array.from({ length: rounds }, () =>
    commands.map((args) => milliseconds(() => nullwell(...args))),
  );
  return commands.map((_, index) => median(times.map((round) => round[index])));
}

/** @param {number} count */
function freshSeeds(count) {
  const first = randomInt(2 ** 40);
  return `${first}..${first + count - 1}`;
}

/**
 * @param {Bench} bench
 * @param {number} side
 * @param {number} count
 */
function surveyThreads(bench, side, count) {
  const seeds = freshSeeds(count);
  const surveys = [1, 2].map((threads) => ["survey", "--seeds", seeds, "--side", side, "--threads", threads]);
  const [one, two] = inTurns(surveys).map((time) => time / count);
  bench.report({
    name: `survey, side ${side}: two threads against one`,
    value: one / two,
    unit: "×",
    atLeast: 1.8,
    detail: `${one.toFixed(1)} and ${two.toFixed(1)} ms a universe`,
  });
}

/**
 * @param {Bench} bench
 * @param {RunRecord[]} records real ones, which stand under new seeds for many more
 * @param {string} folder
 */
function censusGrowth(bench, records, folder) {
  const paths = [25_000, 100_000].map((count) => {
    const path = join(folder, `${count}.jsonl`);
    for (let written = 0; written < count; ) {
      appendFileSync(
        path,
        records.map((record) => `${JSON.stringify({ ...record, seed: `${written++}` })}\n`).join(""),
      );
    }
    return path;
  });
  const [quarter, whole] = inTurns(paths.map((path) => ["census", "--json", path]));
  const detail = `${Math.round(statSync(paths[1]).size / whole / 1000)} MB/s`;
  bench.report({ name: "census of 100,000 records of side 64", value: whole / 1000, unit: "s", detail });
  bench.report({
    name: "census: time a record at 100,000 against 25,000",
    value: whole / quarter / 4,
    unit: "×",
    atMost: 1.25,
  });
}

/**
 * Each client keeps a whole life of side 256 in the replay queue, and reads five pages a second.
 * @param {Bench} bench
 * @param {RunRecord[]} records
 * @param {string} database
 */
async function catalogReads(bench, records, database) {
  const input = records.map((record) => JSON.stringify(record)).join("\n");
  execFileSync(command, ["catalog", "--db", database, "--import", "-"], { input });
  const args = ["catalog", "--db", database, "--port", "0", "--rate", "1000000", "--queue", `${clients}`];
  const server = spawn(command, args, { stdio: ["ignore", "pipe", "inherit"] });
  const url = String(await once(server.stdout, "data"))
    .trim()
    .split(" ")
    .at(-1);

  async function submitUntilKilled() {
    const finds = [{ signature: "0".repeat(16), moment: 600 }];
    for (;;) {
      const body = JSON.stringify({ physics: records[0].physics, address: { seed: freshSeed() }, finds });
      await (await fetch(`${url}/v1/finds`, { method: "POST", body })).arrayBuffer();
    }
  }
  /** @type {number[]} */
  const waits = [];
  async function read() {
    for (let page = 0; page < 20; page++) {
      await sleep(randomInt(400));
      const began = performance.now();
      const response = await fetch(`${url}/v1/species`);
      await response.arrayBuffer();
      if (!response.ok) throw new Error(`A read got ${response.status}.`);
      waits.push(performance.now() - began);
    }
  }

  const submitters = Promise.allSettled(Array.from({ length: clients }, submitUntilKilled));
  await Promise.all(Array.from({ length: clients }, read)).finally(() => server.kill("SIGKILL"));
  await submitters;
  bench.report({
    name: `catalog: a page read, ${clients} replays queued, 99th centile`,
    value: waits.toSorted((a, b) => a - b)[Math.floor(0.99 * waits.length)],
    unit: "ms",
    atMost: 100,
    detail: `median ${median(waits).toFixed(1)} ms`,
  });
}

/** @param {Bench} bench */
export default async function (bench) {
  surveyThreads(bench, 64, 200);
  if (bench.long) surveyThreads(bench, 256, 40);

  const lines = nullwell("survey", "--seeds", freshSeeds(200), "--side", 64).trim().split("\n");
  const records = lines.map((line) => JSON.parse(line));
  const folder = mkdtempSync(join(tmpdir(), "nullwell-"));
  try {
    censusGrowth(bench, records, folder);
    await catalogReads(bench, records, join(folder, "catalog.db"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
