// Reading, following and steering, by mouse, keyboard and touch.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertChangesSky, settledSky } from "./support/pixels.mjs";
import { richLife } from "./support/reference.mjs";
import { button, desktop, heard, momentOf, phone, seek, until, useBrowser } from "./support/visitor.mjs";

const browser = useBrowser();
const life = await richLife();
const late = { seed: life.address.seed, side: 64, moment: life.status.lastMoment - 1 };
// The camera then cuts instead of flying, which software GL would draw out.
const still = { reducedMotion: "reduce" };
const inspector = (page, hasText) => page.locator("[part=inspector]", { hasText });

/** Leaves the heaviest well in the middle of the sky, with nothing chosen. */
async function centreOnWell(page) {
  await page.keyboard.press("w");
  await inspector(page, /Well \d+/).waitFor();
  await settledSky(page);
  await button(page, "Stop following").click();
}

async function assertDiving(page) {
  await page.getByText(/^Horizon, by GR/).waitFor();
  await page.getByText(/^Capture radius, by GF/).waitFor();
  await page.locator("[part=scale]", { hasText: /× 10⁻|^0\.00/ }).waitFor();
  await button(page, "Surface").waitFor();
}

test("with a mouse: pan, orbit, zoom, read a well and its galaxy, and dive", async (t) => {
  const page = await browser.play(t, late, { ...desktop, ...still });
  const drag = async (button) => {
    await page.mouse.move(400, 300);
    await page.mouse.down({ button });
    await page.mouse.move(470, 250, { steps: 2 });
    await page.mouse.up({ button });
  };
  await assertChangesSky(page, () => drag("left"), "a drag");
  await assertChangesSky(page, () => drag("right"), "a right-drag");
  await assertChangesSky(page, () => page.mouse.wheel(0, -300), "the wheel");

  await centreOnWell(page);
  await page.mouse.click(400, 300);
  await inspector(page, /Well \d+.*Suns.*Horizon.*Capture radius/).waitFor();
  await button(page, "Its galaxy").click();
  await inspector(
    page,
    /A galaxy.*metals (none yet|[\d.]+ of the Sun's) · (cold|H₂|too warm to cool)/,
  ).waitFor();

  await centreOnWell(page);
  await page.mouse.dblclick(400, 300);
  await assertDiving(page);
});

test("with one thumb: side 64, drag, pinch, tap, double-tap and the timeline", async (t) => {
  const { side: _, ...place } = late;
  const page = await browser.play(t, place, { ...phone, ...still });
  const ready = await heard(page, "ready");
  assert.deepEqual([ready.address.side, ready.build], [64, "threadless"]);

  const session = await page.context().newCDPSession(page);
  const touch = (type, points, timestamp) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      timestamp,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
  const swipe = async (from, to) => {
    await touch("touchStart", from);
    await touch(
      "touchMove",
      from.map(([x, y], finger) => [(x + to[finger][0]) / 2, (y + to[finger][1]) / 2]),
    );
    await touch("touchMove", to);
    await touch("touchEnd", []);
  };
  await assertChangesSky(page, () => swipe([[200, 400]], [[220, 300]]), "a drag");
  await assertChangesSky(
    page,
    () =>
      swipe(
        [
          [170, 400],
          [230, 400],
        ],
        [
          [120, 400],
          [280, 400],
        ],
      ),
    "a pinch",
  );
  assert.equal(await page.evaluate(() => visualViewport.scale), 1);

  await button(page, "View").tap();
  await button(page, "Next well").tap();
  await inspector(page, /Well \d+/).waitFor();
  await settledSky(page);
  await button(page, "Stop following").tap();
  // With their own times, since a busy machine may deliver them slowly.
  const now = Date.now() / 1000;
  for (const at of [now, now + 0.15]) {
    await touch("touchStart", [[195, 422]], at);
    await touch("touchEnd", [], at + 0.05);
    await inspector(page, /Well \d+/).waitFor();
  }
  await assertDiving(page);
  await button(page, "Stop following").tap();

  const { x, y, width } = await page.getByRole("slider").boundingBox();
  await swipe([[x + width - 8, y + 22]], [[x + width / 2, y + 22]]);
  await until(page, () => well.status.moment > 550 && well.status.moment < 610);
});

test("with keys alone", async (t) => {
  const page = await browser.play(t, late, still);
  const press = (key) => page.keyboard.press(key);
  await press("Tab");
  for (const key of ["ArrowLeft", "Shift+ArrowUp", "+", "t", "t", "h"])
    await assertChangesSky(page, () => press(key), key);

  await press("f");
  await inspector(page, /A planet|Well|Found at/).waitFor();
  await press("w");
  await inspector(page, /Well \d+/).waitFor();
  await settledSky(page);
  await press("Escape");
  await inspector(page).waitFor({ state: "hidden" });
  await press("Enter");
  await inspector(page, /Well \d+/).waitFor();
  await press("d");
  await assertDiving(page);
  await press("h");

  for (const [key, name] of [
    ["u", "Universe"],
    ["c", "Collection"],
    ["?", "Guide"],
  ]) {
    await press(key);
    await page.getByRole("dialog", { name }).and(page.locator(":focus")).waitFor();
    await press("Escape");
    await page.locator(".sky:focus").waitFor();
  }

  await press(",");
  await until(page, (moment) => well.status.moment === moment - 1, late.moment);
  await page.getByRole("slider").press("ArrowLeft");
  await until(page, (moment) => well.status.moment < moment - 1, late.moment);
  await page.locator(".sky").focus();
  await seek(page, 0);
  await press("s");
  await until(page, () => well.status.moment === 512);
  for (const key of ["]", "q", " "]) await press(key);
  assert.deepEqual(await page.evaluate(() => [well.speed, well.quiet, well.paused]), [2, true, false]);
  await press("n");
  assert.notEqual((await heard(page, "ready", 2)).address.seed, late.seed);
});

test("a planet is read with its orbit and Hill radius, and followed through time", async (t) => {
  const find = life.finds.find(({ planet }) => planet);
  const page = await browser.play(t, { ...late, moment: find.moment, find: find.index }, still);
  await inspector(
    page,
    new RegExp(`A planet.*bound to well ${find.planet.well}.*Hill radius[\\d.]+ cell`),
  ).waitFor();
  assert.equal(await momentOf(page), find.moment);
  await seek(page, 100);
  await inspector(page, "not here at this moment").waitFor();
});

test("the Universe panel names both G's and G here, plots the life, and sets no coupling", async (t) => {
  const page = await browser.play(t, late, still);
  await button(page, "Universe").click();
  const panel = page.getByRole("dialog", { name: "Universe" });
  const facts = [
    late.seed,
    /GF.*6\.77 × 10⁻⁶/,
    /GR.*× 10⁻/,
    /G here.*5\.\d\d × 10⁻¹¹/,
    "No couplings to set",
  ];
  for (const hasText of facts) await panel.filter({ hasText }).waitFor();
  const lines = await panel.locator("polyline").evaluateAll((all) => all.map((line) => line.points.length));
  assert.deepEqual(
    lines.map((points) => points > 30),
    [true, true, true],
  );
  assert.equal(await panel.locator("input").count(), 0);

  await button(page, "First star").click();
  await until(
    page,
    (moment) => well.status.moment === moment,
    life.events.find(({ type }) => type === "first-star").moment,
  );

  await button(page, "View").click();
  await assertChangesSky(
    page,
    () => page.getByRole("switch", { name: "Gas" }).uncheck(),
    "switching gas off",
  );
});
