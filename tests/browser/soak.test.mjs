import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, hostFor, useBrowser } from "./support/visitor.mjs";

const browser = useBrowser();
const html =
  '<!doctype html><style>null-well { width: 96px }</style><script type="module" src="nullwell.js"></script>';

/** Runs `round` in the page so many times, and compares what is alive after the first fifth and after all. */
async function soak(t, rounds, round) {
  const host = await hostFor(t, { pages: { "/soak.html": html } });
  const { context, open } = await browser.visitor(t);
  const page = await open(`${host.url}soak.html`);
  const devtools = await context.newCDPSession(page);

  async function measure() {
    await page.evaluate(() => window.heard.splice(0));
    await devtools.send("HeapProfiler.collectGarbage");
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await devtools.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    return { megabytes: (usedSize + backingStorageSize) / 2 ** 20, nodes, listeners: jsEventListeners };
  }

  let early;
  for (let index = 0; index < rounds; index++) {
    if (index === rounds / 5) early = await measure();
    await page.evaluate(round, index);
  }
  let late;
  const isFlat = async () => {
    late = await measure();
    return (
      late.megabytes < early.megabytes + 1.5 &&
      late.nodes < early.nodes + 200 &&
      late.listeners < early.listeners + 80
    );
  };
  await eventually(isFlat, "memory is flat").finally(() => t.diagnostic(JSON.stringify({ early, late })));
  return page;
}

test("200 universes in one element leave memory flat and one worker", async (t) => {
  const page = await soak(t, 200, async (index) => {
    const element = well ?? document.body.appendChild(document.createElement("null-well"));
    Object.assign(element, {
      paused: true,
      side: 16,
      seed: `soak-${index}`,
      threads: 2 - (index % 2),
    });
    await new Promise((resolve) => element.addEventListener("ready", resolve, { once: true }));
    await element.seek(element.status.lastMoment);
  });
  await eventually(() => page.workers().length === 1, "one worker is left");
});

test("100 elements added and removed leave memory flat and no worker", async (t) => {
  const page = await soak(t, 100, async (index) => {
    const element = document.createElement("null-well");
    document.body.append(
      Object.assign(element, { side: 16, seed: `soak-${index}`, threads: index % 10 === 0 ? 2 : 1 }),
    );
    // Every fourth goes while it is still starting.
    if (index % 4 === 1) await new Promise((resolve) => setTimeout(resolve, index));
    else {
      await new Promise((resolve) => element.addEventListener("ready", resolve));
      while (!element.shadowRoot.querySelector(".dock")) await new Promise(requestAnimationFrame);
    }
    element.remove();
  });
  await eventually(() => page.workers().length === 0, "no worker is left");
  assert.deepEqual(await page.evaluate(() => window.heard.filter(({ type }) => type === "error")), []);
});
