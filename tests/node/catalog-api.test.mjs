import assert from "node:assert/strict";
import { test } from "node:test";
import { assertError, openCatalog, submissionOf, submissionsOf } from "./catalog-support.mjs";
import { assertRefused, nullwell, scratchPath } from "./cli-support.mjs";

function gliderOf(seed) {
  const args = ["run", "--json", "--seed", seed, "--side", 16, "--flips", 48, "--pattern", "-"];
  const record = JSON.parse(nullwell(args, "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"));
  return submissionOf({ ...record, finds: record.finds.filter((find) => find.family === "soliton") });
}

const glider = gliderOf("first");
const [claim] = glider.finds;
const receipt = (first, count) => [{ signature: claim.signature, family: "soliton", first, count }];

test("the first find of a species is told so, and later universes get the count", async (t) => {
  const { url, send } = await openCatalog(t);
  assert.match(url, /^http:\/\/127\.0\.0\.1:/);
  assert.deepEqual((await send(glider)).finds, receipt(true, 1));
  assert.deepEqual((await send(gliderOf("second"))).finds, receipt(false, 2));
});

test("a find counts once, however often it is sent and however its address is spelled", async (t) => {
  const { send, call } = await openCatalog(t);
  const spellings = [
    glider.address,
    { ...glider.address, rule: "23/3", side: "16" },
    { seed: "first", side: 16, rule: "Life", pattern: "#C a glider\r\nx=3,y=3\r\nbob$bbo$ooo!" },
  ];
  const answers = await Promise.all(
    [...spellings, ...spellings].map((address) => send({ ...glider, address })),
  );
  assert.deepEqual(
    answers.map(({ finds }) => finds[0].count),
    [1, 1, 1, 1, 1, 1],
  );
  assert.equal(answers.filter(({ finds }) => finds[0].first).length, 1);
  await send({ ...glider, finds: [claim, claim] });
  assert.equal((await call("")).finds, 1);
});

test("a forged find is refused, and nothing sent with it is stored", async (t) => {
  const { send, call } = await openCatalog(t);
  const forgeries = [
    { finds: [claim, { ...claim, signature: "0123456789abcdef" }] },
    { finds: [{ ...claim, moment: 64 }] },
    { finds: [{ ...claim, moment: 2 ** 31 - 1 }] },
    { address: { ...glider.address, pattern: "x = 2, y = 2\n2o$2o!" } },
  ];
  for (const forgery of forgeries) assertError(await send({ ...glider, ...forgery }), 422, "not-proved");
  assert.equal((await call("")).finds, 0);
});

test("it stores what its own replay found, and a seed as mere text", async (t) => {
  const { send, call } = await openCatalog(t);
  const sent = gliderOf("'); DROP TABLE finds; -- <b>☉</b>");
  await send({ ...sent, finds: [{ ...claim, family: "revival", tier: 5, cells: 999, frames: ["lie"] }] });
  const { family, tier, first } = await call(`/species/${claim.signature}`);
  assert.deepEqual([family, tier, first.physics, first.address], ["soliton", 4, sent.physics, sent.address]);
  assert.deepEqual([first.find.moment, first.find.cells, first.find.period], [48, 5, 4]);
  assert.deepEqual(
    first.find.frames.map((frame) => frame.match(/[ox]/g).length),
    Array(8).fill(5),
  );
});

test("finds of both ages are proved as they come, and lists page through them all", async (t) => {
  const { send, call, all } = await openCatalog(t, { args: ["--rate", 1000] });
  const submissions = submissionsOf("--seeds", "1..12", "--side", 64);
  const claims = submissions.flatMap(({ finds }) => finds);
  assert.ok(claims.some(({ moment }) => moment > 512));
  for (const submission of submissions) {
    for (const find of submission.finds)
      assert.equal((await send({ ...submission, finds: [find] })).status, 200);
  }

  const species = await all("/species?limit=7", "species");
  const newestFirst = [...new Set(claims.map(({ signature }) => signature))].reverse();
  assert.deepEqual(
    species.map(({ signature }) => signature),
    newestFirst,
  );
  const glass = species.filter(({ family }) => family === "glass");
  assert.deepEqual(await all("/species?limit=2&family=glass", "species"), glass);
  const about = await call("");
  assert.deepEqual(
    [about.finds, about.species, about.families.glass],
    [claims.length, species.length, glass.length],
  );

  const commonest = species.toSorted((a, b) => b.count - a.count)[0];
  const holders = submissions.filter(({ finds }) =>
    finds.some(({ signature }) => signature === commonest.signature),
  );
  const sightings = await all(`/species/${commonest.signature}/finds?limit=1`, "finds");
  assert.deepEqual(
    sightings.map(({ address }) => address),
    holders.map(({ address }) => address).reverse(),
  );
  assert.deepEqual(sightings.at(-1), commonest.first);
  assert.deepEqual(["moment" in sightings[0].find, "frames" in sightings[0].find], [true, false]);
});

test("each bad request gets its own answer, which a page on another origin can read", async (t) => {
  const { send, call } = await openCatalog(t);
  const withAddress = (change) => ({ ...glider, address: { ...glider.address, ...change } });
  assertError(await send({ physics: 999 }), 409, "other-physics", /physics 999/);
  assertError(await send(withAddress({ side: 512 })), 422, "side-too-large", /256/);
  assertError(await send({ ...glider, padding: "x".repeat(2 ** 18) }), 413, "too-large", /262144/);
  const malformed = [
    ["", /JSON/],
    [`{"physics":${"[".repeat(1e5)}${"]".repeat(1e5)}}`, /physics/],
    [withAddress({ side: 100 }), /side/i],
    [withAddress({ seed: {} }), /seed/],
    [{ ...glider, address: null }, /address/],
    [{ ...glider, finds: [] }, /1 to 256/],
    [{ ...glider, finds: Array(257).fill(claim) }, /1 to 256/],
    [{ ...glider, finds: [7] }, /signature/],
    [{ ...glider, finds: [{ ...claim, moment: -1 }] }, /moment/],
  ];
  for (const [body, message] of malformed) assertError(await send(body), 400, "bad-request", message);
  assertError(await call("/finds", { method: "POST", body: new FormData() }), 400, "bad-request", /form/);
  assertError(await call("/species?limit=101"), 400, "bad-request", /1 to 100/);
  assertError(await call("/species?after=x"), 400, "bad-request", /after/);
  assertError(await call("/species/0123456789abcdef"), 404, "not-found");
  assertError(await call("/nothing"), 404, "not-found");
});

test("a JSON preflight is allowed, and so is the content type that curl sends", async (t) => {
  const { url, send } = await openCatalog(t);
  const { status, headers } = await fetch(`${url}/v1/finds`, { method: "OPTIONS" });
  const allowed = ["origin", "methods", "headers"].map((name) => headers.get(`access-control-allow-${name}`));
  assert.deepEqual([status, ...allowed], [204, "*", "POST", "Content-Type"]);
  const long = { ...glider, padding: "x".repeat(20_000) };
  assert.equal((await send(long, { "Content-Type": "application/x-www-form-urlencoded" })).status, 200);
});

test("a client past its rate is told when to come back, whoever it says it is, and may still read", async (t) => {
  const { send, call } = await openCatalog(t, { args: ["--rate", 2] });
  for (const client of ["a", "b"])
    assert.equal((await send(glider, { "X-Forwarded-For": client })).status, 200);
  const answer = await send(glider, { "X-Forwarded-For": "c" });
  assertError(answer, 429, "too-fast");
  const seconds = Number(answer.headers.get("retry-after"));
  assert.ok(seconds >= 1 && seconds <= 60);
  assert.equal((await call("/species")).status, 200);
});

test("behind a proxy, the client is the last hop that the proxy names", async (t) => {
  const { send } = await openCatalog(t, { args: ["--rate", 1, "--proxy", "127.0.0.1"] });
  const statuses = [];
  for (const hops of ["a", "b", "forged, a"])
    statuses.push((await send(glider, { "X-Forwarded-For": hops })).status);
  assert.deepEqual(statuses, [200, 200, 429]);
});

test("a second catalog cannot take the port of the first", async (t) => {
  const { url } = await openCatalog(t);
  assertRefused(
    ["catalog", "--db", scratchPath("other.db"), "--port", new URL(url).port],
    /Cannot listen.*taken/,
  );
});
