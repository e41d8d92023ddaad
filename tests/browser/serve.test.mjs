import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { hostFor } from "./support/visitor.mjs";

test("the local server takes another port if its own is busy, allows threads, and keeps to dist/", async (t) => {
  const busy = new URL((await hostFor(t)).url).port;
  const server = spawn(process.execPath, [
    join(import.meta.dirname, "../../tools/serve.mjs"),
    "--port",
    busy,
  ]);
  t.after(() => server.kill());
  const [line] = await once(createInterface(server.stdout), "line");
  const url = new URL(line.split(" ").at(-1));
  assert.equal(url.hostname, "127.0.0.1");
  assert.notEqual(url.port, busy);

  const { headers } = await fetch(`${url}view.wasm`, { method: "HEAD" });
  const wanted = ["content-type", "cross-origin-opener-policy", "cross-origin-embedder-policy"];
  assert.deepEqual(
    wanted.map((name) => headers.get(name)),
    ["application/wasm", "same-origin", "require-corp"],
  );
  assert.match(await (await fetch(url)).text(), /<null-well/);
  for (const path of ["..%2Frun", "%E0%A4%A", "types"])
    assert.equal((await fetch(url + path)).status, 404, path);
});
