import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";
import { inflateSync } from "node:zlib";
import { assertRefused, attempt, command, nullwell, scratchPath } from "./cli-support.mjs";

const glider = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";
const record = (args, input) => JSON.parse(nullwell(["run", "--json", ...args], input));

/** Reads an 8-bit RGB PNG with one IDAT chunk, as stb writes them. */
function readPicture(path) {
  const file = readFileSync(path);
  assert.equal(file.toString("latin1", 1, 4), "PNG");
  const [width, height] = [file.readUInt32BE(16), file.readUInt32BE(20)];
  const rows = inflateSync(file.subarray(41, 41 + file.readUInt32BE(33)));
  const stride = 3 * width;
  const bytes = new Uint8Array(stride * height);
  const at = (x, y) => (x < 0 || y < 0 ? 0 : bytes[y * stride + x]);
  for (let y = 0; y < height; y++) {
    const filter = rows[y * (stride + 1)];
    for (let x = 0; x < stride; x++) {
      const [left, up, corner] = [at(x - 3, y), at(x, y - 1), at(x - 3, y - 1)];
      const miss = (value) => Math.abs(left + up - corner - value);
      const paeth = [left, up, corner].reduce((best, value) => (miss(value) < miss(best) ? value : best));
      bytes[y * stride + x] = rows[y * (stride + 1) + 1 + x] + [0, left, up, (left + up) >> 1, paeth][filter];
    }
  }
  return { width, height, brightness: (x, y) => Math.max(at(3 * x, y), at(3 * x + 1, y), at(3 * x + 2, y)) };
}

const grid = (side) =>
  Array.from({ length: side * side }, (_, index) => [index % side, Math.floor(index / side)]);

test("a record's own address replays it, on any number of threads", () => {
  const first = record(["--side", 64]);
  assert.deepEqual([first.seed, first.level, first.steps], ["nullwell", 202, 168]);
  const address = ["seed", "level", "side", "spin", "rule"].flatMap((name) => [`--${name}`, first[name]]);
  assert.deepEqual(record([...address, "--threads", 3]), first);
  assert.notEqual(record(["--side", 64, "--seed", "another"]).hash, first.hash);
});

test("a negative spin, and a seed that looks like a number or an option, are taken as given", () => {
  const { seed, spin } = record(["--side", 8, "--seed", "007", "--spin", "-0.5"]);
  assert.deepEqual([seed, spin], ["007", -0.5]);
  assert.equal(record(["--side", 8, "--seed=--help"]).seed, "--help");
});

test("--flips stops early, in either age", () => {
  const stopped = (flips) => record(["--side", 16, "--flips", flips]);
  assert.deepEqual(
    [0, "010", 512].map((flips) => stopped(flips).moment),
    [0, 10, 512],
  );
  assert.equal(stopped(512).steps, 0);
  assert.equal(stopped(514).phase, "matter");
  assert.deepEqual(stopped(10_000), record(["--side", 16]));
});

test("a glider, from a file or standard input, is a soliton, and --rle gives it back", () => {
  const [start, last] = [scratchPath("glider.rle"), scratchPath("last.rle")];
  writeFileSync(start, glider);
  const args = ["--side", 16, "--flips", 48];
  const run = record([...args, "--pattern", start, "--rle", last]);
  const soliton = run.finds.find((find) => find.family === "soliton");
  assert.deepEqual([soliton.flip, soliton.period, soliton.cells], [48, 4, 5]);
  assert.deepEqual(record([...args, "--pattern", "-"], glider), run);
  assert.match(nullwell(["run", ...args, "--pattern", last]), /pulsing cells 5\n.*soliton/s);
});

test("the summary agrees with the record, and shows a seed's control characters as text", () => {
  const args = ["--side", 64, "--seed", "red\u001b[31m"];
  const { hash, wells, planets } = record(args);
  const { stdout, stderr } = attempt(["run", ...args]);
  assert.match(stdout, new RegExp(`Wells +${wells.count},.*Planets +${planets};.*Hash +${hash}`, "s"));
  assert.ok(!stdout.includes("\u001b"));
  assert.equal(stderr, "");
});

test("--png shows each cell of the field before the Nova", () => {
  const path = scratchPath("field.png");
  nullwell(["run", "--side", 16, "--flips", 0, "--pattern", "-", "--png", path], glider);
  const { width, brightness } = readPicture(path);
  const cell = width / 16;
  const bright = grid(16).filter(([col, row]) => brightness((col + 0.5) * cell, (row + 0.5) * cell) > 100);
  const [left, top] = [bright[0][0] - 1, bright[0][1]];
  assert.equal(bright.map(([col, row]) => `${col - left}${row - top}`).join(" "), "10 21 02 12 22");
});

test("--png shows dark voids and bright knots after it", () => {
  const path = scratchPath("sky.png");
  nullwell(["run", "--side", 64, "--png", path]);
  const { width, brightness } = readPicture(path);
  const levels = Uint8Array.from(grid(width), ([x, y]) => brightness(x, y)).sort();
  assert.ok(levels[levels.length / 4] < 60);
  assert.ok(levels.at(-200) > 200);
});

test("progress is drawn on a terminal, and wiped", { skip: process.platform !== "linux" }, () => {
  const { stdout } = spawnSync("script", ["-qec", '"$NULLWELL" run --side 16', "/dev/null"], {
    encoding: "utf8",
    env: { ...process.env, NULLWELL: command },
  });
  assert.match(stdout, /░ 1\/\d+ steps/);
  assert.ok(stdout.includes("\r\u001b[KSeed"));
});

test("a bad option is refused by name, with what is allowed", () => {
  assertRefused(["run", "--side", 100], /side.*8.*1024/is);
  assertRefused(["run", "--level", 0], /level.*1.*256/is);
  assertRefused(["run", "--rule", "Nonesuch"], /Nonesuch.*Tides/s);
  assertRefused(["run", "--seed", "x".repeat(257)], /seed.*256/is);
  assertRefused(["run", "--threads", 0], /threads/i);
  assertRefused(["run", "--flips", "-1"], /--flips.*from 0/);
  assertRefused(["run", "--sied", 64], /--sied/);
  assertRefused(["run", "--pattern", scratchPath("absent.rle")], /absent\.rle: No such file/);
  assertRefused(["run", "--pattern", "-"], /empty/i, "");
  assertRefused(["run", "--pattern", "-"], /8 MB/, "o".repeat(8.5 * 2 ** 20));
  assertRefused([], /run.*survey.*census.*catalog/s);
});

test("an output that cannot be written is refused, and the other is left as it was", () => {
  const [kept, fresh] = [scratchPath("kept.rle"), scratchPath("fresh.rle")];
  writeFileSync(kept, "precious");
  assertRefused(
    ["run", "--side", 1024, "--rle", kept, "--png", `${fresh}/sky.png`],
    /sky\.png: No such file/,
  );
  assertRefused(["run", "--side", 1024, "--rle", fresh, "--png", dirname(fresh)], /Is a directory/);
  assertRefused(["run", "--side", 1024, "--rle", kept, "--png", kept], /both/);
  assert.equal(readFileSync(kept, "utf8"), "precious");
  assert.ok(!existsSync(fresh));
});

test("the manual names every option that --help does", () => {
  const manual = readFileSync(new URL("../../docs/command.md", import.meta.url), "utf8");
  for (const name of ["run", "survey", "census", "catalog"]) {
    for (const option of nullwell([name, "--help"]).match(/--[a-z-]+/g))
      assert.ok(manual.includes(option), option);
  }
});
