import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createUniverse, memoryFor } from "../../dist/engine.js";
import { nullwell, root } from "./cli-support.mjs";

async function withUniverse(options, use) {
  const universe = await createUniverse(options);
  try {
    return use(universe);
  } finally {
    universe.dispose();
  }
}

const runModule = (source) =>
  execFileSync(process.execPath, ["--input-type=module", "-e", source], {
    cwd: root,
    encoding: "utf8",
    timeout: 60_000,
  });

for (const [side, seed] of [
  [8, "small"],
  [64, "phone 🌌"],
  [256, "desktop"],
  [512, "large"],
]) {
  test(`native, threadless and threaded give one record at 1, 2 and 4 threads: side ${side}`, async () => {
    const native = (threads) =>
      JSON.parse(nullwell(["run", "--json", "--seed", seed, "--side", side, "--threads", threads]));
    const expected = native(1);
    assert.equal(expected.phase, "ended");
    for (const threads of [1, 2, 4]) {
      if (threads > 1) assert.deepEqual(native(threads), expected);
      await withUniverse({ seed, side, threads }, (universe) => {
        assert.equal(universe.build, threads > 1 ? "threaded" : "threadless");
        universe.step(Infinity);
        assert.deepEqual(universe.record(), expected);
      });
    }
  });
}

test("native and wasm agree on many seeds", async () => {
  for (const line of nullwell(["survey", "--seeds", "1..60", "--side", 32]).trim().split("\n")) {
    const { seed, side, hash } = JSON.parse(line);
    await withUniverse({ seed, side }, (universe) => {
      universe.step(Infinity);
      assert.equal(universe.record().hash, hash, seed);
    });
  }
});

test("a bad option is refused by name, in either build", async () => {
  for (const [options, message] of [
    [{ side: 100 }, /side must be a power of two from 8 to 1024, not "100"/],
    [{ side: 1e9 }, /side must be/],
    [{ side: "wide", threads: 2 }, /side must be/],
    [{ level: 0 }, /level must be a whole number from 1 to 256, not "0"/],
    [{ rule: "Chess" }, /Chess/],
    [{ seed: "x".repeat(257) }, /at most 256 characters/],
    [{ seed: "x".repeat(5e7), side: 8 }, /at most 256 characters/],
    [{ spin: Number.NaN }, /spin must be/],
    [{ threads: 0 }, /threads must be a whole number from 1/],
    [{ threads: 2.5 }, /threads must be/],
    [{ pattern: "o".repeat(5e7), side: 8 }, /8 MB/],
  ]) {
    await assert.rejects(createUniverse(options), { name: "InputError", message });
  }
});

test("a bad call is refused, and the universe goes on", () =>
  withUniverse({ side: 16 }, (universe) => {
    universe.step(600);
    const before = universe.record();
    for (const call of [
      () => universe.step(-1),
      () => universe.step(1.5),
      () => universe.step(Number.NaN),
      () => universe.galaxy(Number.NaN, 0),
      () => universe.restore(new Uint8Array(3)),
      () => universe.restore(universe.snapshot().subarray(0, 1000)),
      () => universe.restore("text"),
    ]) {
      assert.throws(call, { name: "InputError" }, `${call}`);
    }
    assert.equal(universe.body(1e9), null);
    assert.equal(universe.well(1e9), null);
    assert.deepEqual(universe.record(), before);
    universe.dispose();
    assert.throws(() => universe.step(), /disposed/);
  }));

test("a snapshot restores in the other build, but not at another address", async () => {
  const options = { seed: "snapshot", side: 64 };
  const [snapshot, record] = await withUniverse(options, (universe) => {
    universe.step(600);
    const taken = universe.snapshot();
    universe.step(Infinity);
    return [taken, universe.record()];
  });
  await withUniverse({ ...options, threads: 2 }, (universe) => {
    universe.restore(snapshot);
    universe.step(Infinity);
    assert.deepEqual(universe.record(), record);
  });
  await withUniverse({ ...options, seed: "other" }, (universe) => {
    assert.throws(() => universe.restore(snapshot), /snapshot of this universe/);
  });
});

test("a frame goes into the buffer that it is given", () =>
  withUniverse({ side: 64 }, (universe) => {
    universe.step(600);
    const first = universe.frame();
    const copy = first.slice();
    assert.equal(universe.frame({ buffer: first.fill(0).buffer }).buffer, first.buffer);
    assert.deepEqual(first, copy);
    assert.deepEqual(universe.frame({ buffer: new ArrayBuffer(8) }), copy);
  }));

test("scrubbing through a life needs no more memory than living it once", () =>
  withUniverse({ side: 128 }, (universe) => {
    const start = universe.snapshot();
    const used = Array.from({ length: 6 }, () => {
      universe.restore(start);
      while (universe.phase !== "ended") {
        universe.step(8);
        universe.frame();
        universe.status();
      }
      return universe.memoryUsed;
    });
    assert.ok(used[5] <= 1.1 * used[1], `${used}`);
  }));

test("the largest universe fits its memory, with eight threads and after going back to its start", () =>
  withUniverse({ side: 1024, threads: 8, rule: "Rug" }, (universe) => {
    const start = universe.snapshot();
    universe.step(520);
    universe.frame({ points: Infinity });
    universe.restore(start);
    while (universe.phase !== "ended") {
      universe.step(50);
      universe.frame();
    }
    assert.ok(universe.finds().length > 1000);
    assert.equal(universe.record().steps, 1038);
    assert.ok(universe.memoryUsed < 0.97 * memoryFor(1024), `${universe.memoryUsed}`);
  }));

test("Node ends without dispose, threads and all", () => {
  const source = `
    import { createUniverse } from "nullwell/engine";
    const universe = await createUniverse({ side: 256, threads: 2 });
    universe.step(520);
    console.log(universe.build);`;
  assert.equal(runModule(source), "threaded\n");
});

test("the examples of the docs run, and print what they say", () => {
  const examples = ["docs/engine.md", "README.md"].flatMap((file) => [
    ...readFileSync(`${root}/${file}`, "utf8").matchAll(/```js\n(.*?)```/gs),
  ]);
  assert.ok(examples.length >= 3);
  for (const [, source] of examples) {
    const printed = runModule(source);
    assert.notEqual(printed, "");
    for (const [, promised] of source.matchAll(/^\/\/ (.*)/gm))
      assert.ok(printed.includes(promised), promised);
  }
});
