import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";
import {
  assertRefused,
  command,
  nullwell,
  parseLines,
  scratchPath,
  start,
  toLines,
  until,
} from "./cli-support.mjs";

const survey = (seeds, ...args) => ["survey", "--seeds", seeds, "--side", 16, ...args];
const whole = nullwell(survey("5..45", "--threads", 1));
const read = (path) => (existsSync(path) ? readFileSync(path, "utf8") : "");

function fileWith(text) {
  const path = scratchPath("survey.jsonl");
  writeFileSync(path, text);
  return path;
}

test("each seed, both ends included, gets the record that run gives", () => {
  assert.deepEqual(
    parseLines(whole).map((record) => record.seed),
    Array.from({ length: 41 }, (_, index) => `${index + 5}`),
  );
  const run = (seed, ...args) => nullwell(["run", "--json", "--seed", seed, "--side", 16, ...args]);
  assert.ok(whole.startsWith(run(5)) && whole.endsWith(run(45)));
  const address = ["--level", 7, "--rule", "Life"];
  assert.equal(nullwell(survey("9..9", "--field-only", ...address)), run(9, "--flips", 512, ...address));
});

test("the output does not depend on the thread count", () => {
  for (const threads of [2, 7]) assert.equal(nullwell(survey("5..45", "--threads", threads)), whole);
});

test("shards put together equal one run, even with more shards than seeds", () => {
  const shards = (seeds, count) =>
    Array.from({ length: count }, (_, index) => nullwell(survey(seeds, "--shard", `${index + 1}/${count}`)));
  assert.deepEqual(
    shards("5..45", 4).map((shard) => parseLines(shard).length),
    [11, 10, 10, 10],
  );
  assert.equal(shards("5..45", 4).join(""), whole);
  assert.equal(shards("5..6", 3).join(""), nullwell(survey("5..6")));
});

test("the manual's recipe for GNU parallel makes one run", () => {
  const manual = readFileSync(new URL("../../docs/command.md", import.meta.url), "utf8");
  const recipe = manual
    .match(/```sh\n(parallel [^`]*)```/)[1]
    .replace(/--seeds \S+ --side \d+/, "--seeds 5..45 --side 16");
  const cwd = dirname(scratchPath("here"));
  const env = { ...process.env, PATH: `${dirname(command)}:${process.env.PATH}`, PARALLEL_HOME: cwd };
  execFileSync("bash", ["-ec", recipe], { cwd, env });
  assert.equal(read(`${cwd}/survey.jsonl`), whole);
});

test("killed again and again, it loses and repeats nothing", async () => {
  const path = scratchPath("survey.jsonl");
  const args = survey("1..400", "--threads", 2);
  for (const signal of ["SIGKILL", "SIGINT", "SIGTERM"]) {
    const before = read(path).length;
    const { stop } = start([...args, "--out", path]);
    await until(() => read(path).length > before);
    assert.equal(await stop(signal), signal);
  }
  nullwell([...args, "--out", path]);
  assert.equal(read(path), nullwell(args));
});

test("it carries on from a file cut at any byte, and from a shorter range", () => {
  const firstLine = whole.indexOf("\n");
  for (const length of [0, 1, firstLine, firstLine + 1, whole.length >> 1, whole.length - 1, whole.length]) {
    const path = fileWith(whole.slice(0, length));
    assert.equal(nullwell(survey("5..45", "--out", path)), "");
    assert.equal(read(path), whole, `cut at ${length}`);
  }
});

test("records that the file holds are not run again", () => {
  const marked = toLines([{ ...parseLines(whole)[0], hash: "kept" }]);
  const path = fileWith(marked);
  nullwell(survey("5..6", "--out", path));
  assert.equal(read(path), marked + nullwell(survey("6..6")));
});

test("a file of anything else is refused, and left as it was", () => {
  const cases = [
    [whole, survey("6..45"), /line 1 .*seed 6 belongs there/],
    [whole, survey("5..10"), /line 7 .*past the last seed/],
    [whole, survey("5..45", "--field-only"), /--field-only/],
    [whole, survey("5..45", "--level", 9), /another side, level or rule/],
    [whole, survey("5..45", "--rule", "Life"), /another side, level or rule/],
    [toLines([{ ...parseLines(whole)[0], physics: 999 }]), survey("5..45"), /physics 999/],
    ["my notes\n", survey("5..45"), /line 1 is not valid JSON/],
    ["my notes", survey("5..45"), /line 1 is not of this survey/],
  ];
  for (const [text, args, message] of cases) {
    const path = fileWith(text);
    assertRefused([...args, "--out", path], message);
    assert.equal(read(path), text);
  }
});

test("two surveys cannot write one file", async (t) => {
  const path = scratchPath("survey.jsonl");
  const args = survey("1..1000000", "--threads", 1, "--out", path);
  const { stop } = start(args);
  t.after(() => stop());
  await until(() => read(path) !== "");
  assertRefused(args, /Another survey is writing/);
});

test("bad options are refused before any file is made", () => {
  const out = ["--out", scratchPath("survey.jsonl")];
  for (const seeds of ["5", "9..1", "a..b", "1...3", "1..99999999999999999999"]) {
    assertRefused(survey(seeds, ...out), /--seeds.*A\.\.B/);
  }
  for (const shard of ["0/4", "5/4", "1/0", "2"])
    assertRefused(survey("1..9", "--shard", shard, ...out), /--shard.*1 to n/);
  assertRefused(survey("1..9", "--rule", "B0/S2", ...out), /B0/);
  assert.ok(!existsSync(out[1]));
});
