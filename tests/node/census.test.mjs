import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { assertRefused, attempt, isState, nullwell, parseLines, toLines } from "./cli-support.mjs";

// Four made-up records of format 1, which every release must read.
const storedPath = fileURLToPath(new URL("fixtures/survey-v1.jsonl", import.meta.url));
const storedText = readFileSync(storedPath, "utf8");
const stored = parseLines(storedText);
const census = (text, ...args) => JSON.parse(nullwell(["census", "--json", "-", ...args], text));

test("a stored survey of format 1 sums as worked out by hand", () => {
  const { format, physics, sides } = JSON.parse(nullwell(["census", "--json", storedPath]));
  assert.deepEqual([format, physics, Object.keys(sides)], [1, 1, ["64", "256"]]);
  const { universes, families, matter } = sides[64];
  assert.equal(universes, 3);
  assert.deepEqual(families, {
    glass: { universes: 3, speciesSeen: 2, species: { "00000000000000a1": 3, "00000000000000a2": 1 } },
    soliton: { universes: 1, speciesSeen: 1, species: { "00000000000000b1": 1 } },
    planet: { universes: 1, speciesSeen: 0, species: {} },
  });
  assert.equal(matter.universes, 2, "the third stopped at its Nova");
  assert.deepEqual(matter.wells, { least: 4, median: 5.5, mean: 5.5, most: 7 });
  assert.deepEqual(
    [matter.percentInWells.mean, matter.percentInStars.mean, matter.metalsOfSun.mean],
    [15, 7.5, 0.3],
  );
});

test("the table gives shares of states among all universes, and of matter among whole lives", () => {
  const table = nullwell(["census", storedPath]);
  assert.match(table, /^soliton +1 +33\.33% +3\.0 +1$/m);
  assert.match(table, /^ {2}00000000000000a1 +3 +100\.00% +1\.0$/m);
  assert.match(table, /^planet +1 +50\.00% +2\.0$/m);
  assert.match(table, /^wells +4\.00 +5\.50 +5\.50 +7\.00$/m);
});

test("--min-count shortens the lists, and changes no sum", () => {
  assert.deepEqual(census(storedText, "--min-count", 2).sides[64].families.glass, {
    universes: 3,
    speciesSeen: 2,
    species: { "00000000000000a1": 3 },
  });
});

test("overlapping surveys count each universe once, by its longest run, in any order", () => {
  const survey = (...args) => nullwell(["survey", "--side", 32, "--seeds", ...args]);
  const once = survey("1..40");
  const records = parseLines(survey("1..30", "--field-only") + once + survey("21..40"));
  const expected = nullwell(["census", "--json", "-"], once);
  for (const order of [records, records.toReversed()]) {
    const { stdout, stderr } = attempt(["census", "--json", "-"], toLines(order));
    assert.equal(stdout, expected);
    assert.match(stderr, /Repeats left out: 50/);
  }

  const counts = {};
  for (const { signature } of parseLines(once).flatMap((record) => record.finds.filter(isState))) {
    counts[signature] = (counts[signature] ?? 0) + 1;
  }
  const families = Object.values(JSON.parse(expected).sides[32].families);
  assert.deepEqual(Object.assign({}, ...families.map((family) => family.species)), counts);
  assert.equal(
    nullwell(["census", "--species", "-"], once).match(/^ {2}\w{16} /gm).length,
    Object.keys(counts).length,
  );
});

test("a BOM, CRLF, blank lines, spaces and a missing last newline change nothing", () => {
  const saved = `\uFEFF${storedText.trimEnd().replaceAll("\n", " \r\n\r\n").replaceAll(',"', ', "')}`;
  assert.deepEqual(census(saved), census(storedText));
});

test("the cut-off last line of a stopped survey is left out, with a word", () => {
  const { status, stdout, stderr } = attempt(["census", "--json", "-"], `${storedText}{"format":1,"phy`);
  assert.equal(status, 0);
  assert.deepEqual(JSON.parse(stdout), census(storedText));
  assert.match(stderr, /line 5 is cut off/);
});

test("anything else that is wrong is refused, by line", () => {
  const refused = (text, message) => assertRefused(["census", "-"], message, text);
  const changed = (change) => storedText + toLines([{ ...stored[0], ...change }]);
  refused(`{"format":1,"phy\n${storedText}`, /line 1 is not valid JSON/);
  refused(changed({ physics: 2 }), /line 5 has physics 2, but .*line 1 has physics 1/);
  refused(changed({ format: 2 }), /line 5 has record format 2/);
  refused(changed({ finds: undefined }), /line 5 is not a run record.*finds/);
  refused(changed({ side: "wide" }), /line 5 is not a run record: "side" cannot be string/);
  refused(changed({ finds: [{ ...stored[0].finds[0], family: "Glass" }] }), /line 5 .*unknown family.*Glass/);
  refused(changed({ finds: [{ ...stored[0].finds[0], signature: "a1" }] }), /line 5 .*hex digits/);
  refused(storedText.replaceAll("\n", ""), /line 1 is not valid JSON/);
  refused(`${"[".repeat(1e6)}${"]".repeat(1e6)}\n`, /line 1 is not a run record/);
  refused(" ".repeat(17 * 2 ** 20), /over 16 MB/);
  refused("", /no run record/);
  assertRefused(["census", "absent.jsonl"], /absent\.jsonl: No such file/);
});

test("the shipped census is small, and of this release's physics", () => {
  const text = readFileSync(new URL("../../web/census.json", import.meta.url), "utf8");
  const shipped = JSON.parse(text);
  assert.ok(text.length < 64_000);
  assert.deepEqual(Object.keys(shipped.sides), ["64", "256"]);

  const fresh = census(nullwell(["survey", "--seeds", "1..100", "--side", 64]), "--min-count", 15);
  assert.equal(shipped.physics, fresh.physics, "remake it with tools/census.sh");
  for (const [name, { species }] of Object.entries(fresh.sides[64].families)) {
    for (const [signature, count] of Object.entries(species)) {
      const listed = shipped.sides[64].families[name].species[signature];
      assert.ok(listed >= count, `it lacks ${name} ${signature} of its own first seeds: run tools/census.sh`);
    }
  }
});
