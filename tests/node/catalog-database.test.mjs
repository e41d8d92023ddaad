import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { test } from "node:test";
import { openCatalog, submissionOf, submissionsOf } from "./catalog-support.mjs";
import { assertRefused, attempt, nullwell, parseLines, scratchPath, toLines } from "./cli-support.mjs";

const storedVersion1 = readFileSync(new URL("fixtures/catalog-v1.sql", import.meta.url), "utf8");

function databaseOf(sql) {
  const path = scratchPath("catalog.db");
  const database = new DatabaseSync(path);
  database.exec(sql);
  database.close();
  return path;
}

test("a stored catalog of version 1 opens whole, and takes more", async (t) => {
  const { call, all, send } = await openCatalog(t, { database: databaseOf(storedVersion1) });
  const [species, ...others] = await all("/species?limit=9", "species");
  assert.deepEqual([species.family, species.tier, species.count, others], ["soliton", 4, 2, []]);
  assert.deepEqual(
    [species.first.physics, species.first.find.moment, species.first.find.frames.length],
    [1, 48, 8],
  );
  const finds = await all(`/species/${species.signature}/finds?limit=9`, "finds");
  assert.deepEqual(
    finds.map(({ address }) => address.seed),
    ["second", "first"],
  );

  const [submission] = submissionsOf("--seeds", "1..5", "--side", 32);
  await send(submission);
  assert.equal((await call("")).finds, 2 + submission.finds.length);
});

test("a later release's catalog, and any other file, are refused and left as they were", () => {
  const notes = scratchPath("notes.txt");
  writeFileSync(notes, "my notes\n".repeat(100));
  const cases = [
    [databaseOf(`${storedVersion1} PRAGMA user_version = 99;`), /schema version 99/],
    [databaseOf("CREATE TABLE recipes (name)"), /not a Nullwell catalog/],
    [notes, /notes\.txt: file is not a database/],
  ];
  for (const [path, message] of cases) {
    const before = readFileSync(path);
    const { status, stderr } = attempt(["catalog", "--db", path, "--port", 0]);
    assert.ok(status > 0);
    assert.match(stderr, message);
    assert.deepEqual(readFileSync(path), before);
  }
});

test("stopped by a signal, it leaves one file, with nothing of its clients in it", async (t) => {
  const { database, send, stop } = await openCatalog(t);
  const [submission] = submissionsOf("--seeds", "1..5", "--side", 32);
  const personal = { "User-Agent": "private", Cookie: "private", Origin: "https://private.example" };
  await send(
    { ...submission, name: "private", address: { ...submission.address, note: "private" } },
    personal,
  );
  assert.equal(await stop("SIGTERM"), 0);
  assert.deepEqual(readdirSync(dirname(database)), ["catalog.db"]);
  const bytes = readFileSync(database, "latin1");
  assert.ok(bytes.includes(submission.finds[0].signature));
  assert.doesNotMatch(bytes, /private|127\.0\.0\.1/);
});

test("an import, even beside the server, gives the census's counts, and only once", async (t) => {
  const { database, all, send } = await openCatalog(t);
  const survey = nullwell(["survey", "--seeds", "1..30", "--side", 32]);
  const submissions = parseLines(survey).map(submissionOf);
  const finds = submissions.flatMap((submission) => submission.finds).length;
  const args = ["catalog", "--db", database, "--import", "-"];
  assert.match(nullwell(args, survey + survey), new RegExp(`Records: 60\\. New finds: ${finds}\\.`));
  assert.match(nullwell(args, survey), /New finds: 0\./);
  assert.equal((await send(submissions.find((submission) => submission.finds.length > 0))).status, 200);

  const { families } = JSON.parse(nullwell(["census", "--json", "-"], survey)).sides[32];
  const species = await all("/species?limit=100", "species");
  assert.deepEqual(
    Object.fromEntries(species.map(({ signature, count }) => [signature, count])),
    Object.assign({}, ...Object.values(families).map((family) => family.species)),
  );
  assert.ok(species.every(({ first }) => first.find.frames.length === 8));
});

test("an import replays too: a forged record, or one of other physics, is refused by line", () => {
  const [honest, other] = parseLines(nullwell(["survey", "--seeds", "1..2", "--side", 64]));
  const args = ["catalog", "--db", scratchPath("catalog.db"), "--import", "-"];
  const forged = { family: "revival", signature: "0123456789abcdef", flip: 64, step: 0 };
  assertRefused(
    args,
    /line 2 is refused.*0123456789abcdef/,
    toLines([honest, { ...other, finds: [forged] }]),
  );
  assertRefused(args, /line 1 is refused.*physics 999/, toLines([{ ...other, physics: 999 }]));
  assertRefused(args, /line 1 is refused.*side/i, toLines([{ ...other, side: 2 ** 20, finds: [forged] }]));
});
