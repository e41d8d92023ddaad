import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { assertDrawn } from "./support/pixels.mjs";
import { hashAt, richLife } from "./support/reference.mjs";
import {
  allHeard,
  button,
  controlsOf,
  eventually,
  exported,
  hashOf,
  heard,
  hostFor,
  momentOf,
  phone,
  playAt,
  seek,
  until,
  useBrowser,
} from "./support/visitor.mjs";

const browser = useBrowser();
const life = await richLife();
const address = { seed: life.address.seed, side: 64 };
const midLife = { ...address, moment: 600 };
const alert = (page, text) => page.getByRole("alert").getByText(text).waitFor();
const unavailable = (_, response) => response.writeHead(503).end();

/** The life ends as an unbroken one does, with each find heard and kept once. */
async function assertWhole(page) {
  await playAt(page, 32);
  await heard(page, "rupture");
  assert.equal(await hashOf(page), life.record.hash);
  assert.deepEqual(await allHeard(page, "find"), life.finds);
  assert.equal((await exported(page)).universes[0].finds.length, life.finds.length);
}

const crashWorker = (page) =>
  page
    .workers()[0]
    .evaluate(() => void setTimeout(() => reportError(new Error("a crash"))))
    .catch(() => {});

for (const givenBack of [true, false]) {
  test(`a lost GL context that is ${givenBack ? "" : "never "}given back`, async (t) => {
    const page = await browser.play(t, midLife);
    await page.locator(".sky canvas").evaluate(async (canvas, givenBack) => {
      const switcher = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
      const lost = new Promise((resolve) => canvas.addEventListener("webglcontextlost", resolve));
      switcher.loseContext();
      await lost;
      if (givenBack) setTimeout(() => switcher.restoreContext());
    }, givenBack);
    await until(
      page,
      () => well.shadowRoot.querySelector(".sky canvas")?.getContext("webgl2").isContextLost() === false,
    );
    await assertDrawn(page);
    assert.equal(await momentOf(page), 600);
    await assertWhole(page);
  });
}

test("a worker that crashes or goes silent is replaced, and the universe resumes by replay", async (t) => {
  const page = await browser.play(t, midLife);
  await crashWorker(page);
  await eventually(() => page.workers().length === 0, "the worker is gone");
  assert.equal(await hashOf(page), await hashAt(address, 600));

  await page.workers()[0].evaluate(() => void setTimeout(() => close()));
  await assertWhole(page);
});

test("a worker that cannot be replaced ends in a message, and goes on when it can", async (t) => {
  const host = await hostFor(t);
  const { open } = await browser.visitor(t);
  const page = await controlsOf(await open(midLife, host.url));
  host.pages["/worker.js"] = unavailable;
  await crashWorker(page);
  await eventually(() => page.workers().length === 0, "the worker is gone");
  await button(page, "Play").click();
  await alert(page, "The universe has stopped");
  delete host.pages["/worker.js"];
  await button(page, "Try again").click();
  await assertWhole(page);
});

for (const file of ["worker.js", "engine-threadless.js", "engine-threadless.wasm", "view.wasm"]) {
  test(`a failed download of ${file} can be tried again`, async (t) => {
    const host = await hostFor(t, { isolated: false, pages: { [`/${file}`]: unavailable } });
    // Emscripten rejects a promise of its own too, which nobody can catch.
    const { open } = await browser.visitor(t, { expectedError: /^RuntimeError: Aborted/ });
    const page = await open({ seed: "a", side: 16, moment: 40 }, host.url);
    await alert(page, "could not be downloaded");
    await heard(page, "error");
    delete host.pages[`/${file}`];
    await button(page, "Try again").click();
    await controlsOf(page);
    assert.equal(await momentOf(page), 40);
  });
}

test("a panel that fails to download offers a reload, which resumes at the same moment", async (t) => {
  const page = await browser.play(t, { ...address, moment: 0 });
  await seek(page, 600);
  await page.route(/guide-.*\.js/, (route) => route.abort(), { times: 1 });
  await button(page, "Guide").click();
  await alert(page, "could not be downloaded");
  await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);
  await controlsOf(page);
  assert.equal(await momentOf(page), 600);
  await button(page, "Guide").click();
  await page.getByRole("dialog", { name: "Guide" }).waitFor();
});

test("refused memory offers a smaller field", async (t) => {
  const stingy = `WebAssembly.Memory = new Proxy(WebAssembly.Memory, {
    construct(Memory, [size]) {
      if (size.initial * 65536 > 100e6) throw new RangeError("could not allocate memory");
      return new Memory(size);
    },
  });`;
  const worker = await readFile(new URL("../../dist/worker.js", import.meta.url), "utf8");
  const host = await hostFor(t, { isolated: false, pages: { "/worker.js": `{${stingy}}${worker}` } });
  const page = await (await browser.visitor(t)).open({ seed: "a", side: 1024 }, host.url);
  await alert(page, "refused the memory for a field of side 1024");
  await button(page, "Open at side 256").click();
  assert.equal((await heard(page, "ready")).address.side, 256);
});

test("a phone asks before it opens a large field, and offers the smaller one", async (t) => {
  const page = await (await browser.visitor(t, phone)).open({ seed: "vast", side: 1024, moment: 900 });
  await alert(page, "may be too large for this device");
  await button(page, "Try side 1024").waitFor();
  assert.equal(page.workers().length, 0);
  await button(page, "Open at side 64").tap();
  const { seed, side } = (await heard(page, "ready")).address;
  assert.deepEqual([seed, side], ["vast", 64]);
});

test("a browser with no WebGL2 is told so", async (t) => {
  const { context, open } = await browser.visitor(t);
  await context.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  const page = await open(address);
  await alert(page, "needs WebGL2");
  await eventually(() => page.workers().length === 0, "no worker is left");
});

test("with storage blocked the game plays on, says so, and keeps finds in memory", async (t) => {
  const { context, open } = await browser.visitor(t);
  await context.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(window, name, { get });
  });
  const page = await controlsOf(await open(midLife));
  await alert(page, "storage is blocked or full");
  await button(page, "Close").click();
  await assertWhole(page);
});

test("with storage full nothing is lost, and it is stored once there is room", async (t) => {
  const { context, open } = await browser.visitor(t);
  const page = await controlsOf(await open({ ...address, moment: 0 }));
  const devtools = await context.newCDPSession(page);
  const origin = new URL(page.url()).origin;
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await seek(page, 513);
  await alert(page, "storage is blocked or full");
  await button(page, "Close").click();

  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await assertWhole(page);
  const later = await controlsOf(await open({ seed: "later", side: 8, moment: 0 }));
  assert.equal((await exported(later)).universes[0].finds.length, life.finds.length);
});
