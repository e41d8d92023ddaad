import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { createUniverse } from "../../dist/engine.js";
import { Life } from "../../web/js/simulation/life.js";
import { Snapshots } from "../../web/js/simulation/snapshots.js";
import { assertChangesSky } from "./support/pixels.mjs";
import { hashAt, richLife } from "./support/reference.mjs";
import {
  allHeard,
  button,
  controlsOf,
  desktop,
  downloadOf,
  exported,
  hashOf,
  heard,
  hostFor,
  momentOf,
  seek,
  until,
  useBrowser,
} from "./support/visitor.mjs";

const browser = useBrowser();
const life = await richLife();
const address = { seed: life.address.seed, side: 64 };

test("dragging back and forth gives the unbroken run's hash, and collects nothing twice", async (t) => {
  const page = await browser.play(t, { ...address, moment: 0 }, desktop);
  const { x, y, width, height } = await page.getByRole("slider").boundingBox();
  const dragTo = (share) => page.mouse.move(x + share * width, y + height / 2, { steps: 3 });

  await dragTo(0.01);
  await page.mouse.down();
  await dragTo(1);
  await heard(page, "rupture");
  await assertChangesSky(page, () => dragTo(0.4), "dragging, before letting go,");
  assert.equal(await page.getByRole("dialog").count(), 0);
  await page.mouse.up();
  const hash = await hashOf(page);
  const moment = await momentOf(page);
  assert.ok(moment > 530 && moment < 590, `0.4 of the track is not moment ${moment}`);
  assert.equal(hash, await hashAt(address, moment));

  await page.getByRole("slider").press("Home");
  await until(page, () => well.status.moment === 0);
  await page.getByRole("slider").press("End");
  await page.getByRole("dialog", { name: "The Rupture" }).waitFor();
  assert.equal(await hashOf(page), life.record.hash);
  assert.deepEqual(await allHeard(page, "find"), life.finds);
  assert.equal((await allHeard(page, "rupture")).length, 1);
  assert.equal((await exported(page)).universes[0].finds.length, life.finds.length);

  const marked = await page
    .locator("[data-first]")
    .evaluateAll((marks) => marks.map((mark) => mark.dataset.first));
  for (const first of ["nova", "first-star", "first-supernova", "well", "planet", "system", "rupture"]) {
    assert.ok(marked.includes(first), first);
  }
});

test("a shared link carries the moment, and the picture and the record can be saved", async (t) => {
  const { open } = await browser.visitor(t, { permissions: ["clipboard-read", "clipboard-write"] });
  const page = await controlsOf(await open({ ...address, moment: 0 }));
  await seek(page, 600);
  await button(page, "Share").click();
  await page.getByRole("switch", { name: "Open at this moment" }).check();
  await button(page, "Copy link").click();
  await button(page, "Copied").waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const picture = await downloadOf(page, "Picture");
  assert.deepEqual([picture.toString("latin1", 1, 4), picture.readUInt32BE(16)], ["PNG", 400]);
  const record = JSON.parse(await downloadOf(page, "Run record"));
  assert.equal(record.hash, await hashAt(address, 600));
  assert.match(String(await downloadOf(page, "Field as RLE")), /^x = \d+, y = \d+/m);

  const friend = await controlsOf(await open(link));
  assert.equal(await hashOf(friend), record.hash);
  assert.equal(await momentOf(friend), 600);
});

test("a slow replay shows its progress, with the thumb at its goal", async (t) => {
  // Every step overruns its slice of time, as on a large field.
  const slow = "{ let now = 0; performance.now = () => (now += 1000); }";
  const worker = await readFile(new URL("../../dist/worker.js", import.meta.url), "utf8");
  const host = await hostFor(t, { pages: { "/worker.js": slow + worker } });
  const page = await browser.play(t, `${host.url}#seed=slow&side=16&moment=0`);
  const seen = await page.locator("[part=timeline]").evaluate(async (timeline) => {
    const [tip, slider] = timeline.querySelectorAll(".tip, input");
    const states = [];
    new MutationObserver(
      () => tip.hidden || states.push([tip.textContent, Math.round(slider.valueAsNumber)]),
    ).observe(tip, { childList: true });
    await well.seek(256);
    return [...states, [tip.hidden]];
  });
  assert.deepEqual(
    [seen.find(([text]) => text.includes("50%")), seen.at(-1)],
    [["Replaying, 50%", 8], [true]],
  );
});

test("a long replay shows a preview of its goal until it arrives", async (t) => {
  const universe = await createUniverse(address);
  const replayed = new Life(universe);
  const order = { after: -1, points: 1000, seeking: true };
  while (replayed.advance({ ...order, goal: 680 }).status.moment < 680);

  // With every step overrunning its slice, the engine gets one step on from a snapshot.
  let now = 0;
  t.mock.method(performance, "now", () => (now += 1000));
  const { status, frame } = replayed.advance({ ...order, goal: 620 });
  const frameMoment = new DataView(frame.buffer).getUint32(8, true);
  assert.ok(status.moment <= 609 && status.moment > 512);
  assert.equal(frameMoment, 620);
  assert.equal(replayed.advance({ ...order, goal: 620 }).frame, null, "the same preview is not sent again");
  universe.dispose();
});

test("snapshots keep to their budget, and outlive a refused allocation", () => {
  const snapshots = new Snapshots({ bytes: 1000, count: 16 });
  for (let moment = 0; moment <= 1550; moment++) {
    snapshots.offer(moment, () => new Uint8Array(moment < 512 ? 10 : 300));
    assert.ok(snapshots.bytes <= 1000);
  }
  assert.deepEqual(
    [100, 1023, 1550].map((goal) => snapshots.before(goal).moment),
    [0, 512, 1536],
  );
  snapshots.offer(2048, () => new Uint8Array(2 ** 53));
  assert.equal(snapshots.before(2048).moment, 1024);
});
