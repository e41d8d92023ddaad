import assert from "node:assert/strict";
import { test } from "node:test";
import { assertError, openCatalog, submissionsOf } from "./catalog-support.mjs";
import { until } from "./cli-support.mjs";

const unlimited = ["--rate", 1_000_000];

test("killed in the middle of writes, it starts again with every find that it acknowledged", async (t) => {
  const unsent = submissionsOf("--seeds", "1..600", "--side", 16, "--field-only");
  const acknowledged = [];
  let catalog = await openCatalog(t, { args: unlimited });
  for (const answersBeforeKill of [17, 40, 29]) {
    const { send, stop, database } = catalog;
    let answers = 0;
    const clients = Array.from({ length: 8 }, async () => {
      while (unsent.length > 0) {
        const submission = unsent.pop();
        assert.equal((await send(submission)).status, 200);
        acknowledged.push(submission);
        if (++answers === answersBeforeKill) stop("SIGKILL");
      }
    });
    for (const { reason } of await Promise.allSettled(clients)) {
      assert.ok(reason instanceof TypeError, `a client should end on a broken connection, not on ${reason}`);
    }
    await stop("SIGKILL");
    catalog = await openCatalog(t, { database, args: unlimited });
  }

  const kept = new Set();
  for (const { signature, count } of await catalog.all("/species?limit=100", "species")) {
    const finds = await catalog.all(`/species/${signature}/finds?limit=100`, "finds");
    assert.equal(finds.length, count);
    for (const { address } of finds) kept.add(`${address.seed} ${signature}`);
  }
  for (const { address, finds } of acknowledged) {
    for (const { signature } of finds)
      assert.ok(kept.has(`${address.seed} ${signature}`), `lost ${address.seed}`);
  }
});

// Judged by the order of the answers, not by the clock: each replay is a whole life of side 256.
test("under 50 clients, reads, refusals and replayed universes do not wait for the queue", async (t) => {
  const { send, call } = await openCatalog(t, { args: ["--threads", 1, "--queue", 32] });
  const [known] = submissionsOf("--seeds", "1..5", "--side", 64, "--field-only");
  await send({ ...known, finds: known.finds.slice(0, 1) });

  const answers = [];
  const finds = [{ signature: "0123456789abcdef", moment: 600 }];
  for (let seed = 0; seed < 50; seed++) {
    send({ physics: known.physics, address: { seed, side: 256 }, finds }).then(
      (answer) => answers.push(answer),
      () => "ended with the server",
    );
  }
  await until(() => answers.length >= 18);
  const busy = answers.find(({ status }) => status === 503);
  assertError(busy, 503, "busy");
  assert.ok(Number(busy.headers.get("retry-after")) > 0);

  const reads = await Promise.all(Array.from({ length: 50 }, () => call("/species")));
  assert.ok(reads.every(({ species }) => species.length === 1));
  assert.equal((await send(known)).finds.length, known.finds.length);
  assert.ok(answers.length <= 34, `only ${50 - answers.length} replays were still waiting`);

  await until(() => answers.some(({ status }) => status === 422));
});
