import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openBarePage } from "./view/bare-page.mjs";

const page = await openBarePage();
after(page.close);

const near = (value, expected, within) =>
  assert.ok(Math.abs(value / expected - 1) <= within, `${value} is not within ${within} of ${expected}`);

await page.run(async () => {
  window.universe = await rig.createUniverse({ seed: "dive", side: 256 });
  window.well = rig.stepToWell(universe);
  window.sky = await rig.createRig({ width: 240, height: 240, quality: 0 });
  sky.view.setFrame(universe.frame({ points: sky.view.points }));
  sky.settle();
});

test("one call flies steadily down over six orders of magnitude, and another comes back", async () => {
  const { unknown, scales, dive, surfaced } = await page.run(() => {
    const { view, draw, settle } = sky;
    const unknown = view.dive(987654);
    const scales = [view.scale().cellsPerPixel];
    view.dive(well.id);
    while (draw(0.25)) scales.push(view.scale().cellsPerPixel);
    const { dive } = view.scale();
    view.surface();
    settle();
    return { unknown, scales, dive, surfaced: view.scale() };
  });
  assert.equal(unknown, false);
  assert.deepEqual(
    scales.toSorted((a, b) => b - a),
    scales,
  );
  assert.ok(scales[0] / scales.at(-1) > 1e6);
  near(dive.progress, 1, 1e-3);
  assert.equal(surfaced.dive, null);
  assert.equal(surfaced.following, true);
  near(surfaced.cellsPerPixel, scales[0], 1e-3);
});

test("the horizon is marked at 2 G_R M / c², in a shadow √27/2 times as wide", async () => {
  const { gravity, mass, scale, row } = await page.run(() => {
    const { view, settle, shoot } = sky;
    view.dive(well.id);
    settle();
    view.orbit(0, 1000); // from above, where no disc lies before the shadow
    view.zoomAt(0, 0, 2);
    const { at } = shoot();
    const row = Array.from({ length: 120 }, (_, x) => at(120 + x, 120)[0]);
    return { gravity: universe.record().gravity, mass: well.mass, scale: view.scale(), row };
  });
  const lightSpeed = 128;
  const pixelsFor = (g) => (2 * g * mass) / lightSpeed ** 2 / scale.cellsPerPixel;
  const horizon = pixelsFor(gravity.rupture);
  near(scale.dive.horizonPixels, horizon, 1e-3);
  near(scale.dive.capturePixels, pixelsFor(gravity.friedmann), 1e-3);

  const lit = (from) => row.findIndex((red, x) => x >= from && red > 120) + 0.5;
  const ring = lit(4);
  near(ring, horizon, 0.04);
  near(lit(ring + 4), (Math.sqrt(27) / 2) * horizon, 0.04);
});

test("zooming on past the horizon shows the capture radius at its true size", async () => {
  const { ring, capturePixels } = await page.run(() => {
    sky.view.zoomAt(0, 0, 1e9);
    const { brightness } = sky.shoot();
    const row = Array.from({ length: 120 }, (_, x) => brightness(120 + x, 120));
    return { ring: row.indexOf(Math.max(...row)) + 0.5, ...sky.view.scale().dive };
  });
  assert.ok(capturePixels > 20);
  near(ring, capturePixels, 0.04);
});

test("the well holds still on the canvas while it drifts by thousands of horizons", async () => {
  const { drift, changes, offCentre } = await page.run(() => {
    const { view, settle, shoot } = sky;
    view.setReducedMotion(true); // stills the disc, so that any change is jitter
    view.dive(well.id);
    universe.step();
    view.setFrame(universe.frame({ points: view.points }));
    settle();
    const start = shoot(1 / 60, 0);
    const from = view.placeAt(120, 120);
    const changes = [0.13, 0.5, 0.77, 1].map((blend) => rig.difference(start, shoot(1 / 60, blend)));
    const now = universe.well(well.id);
    const to = view.placeAt(120, 120);
    return {
      drift: Math.hypot(to[0] - from[0], to[1] - from[1]) / now.horizon,
      changes,
      offCentre: Math.hypot(to[0] - now.at[0], to[1] - now.at[1]),
    };
  });
  assert.ok(drift > 1000, `it drifted only ${drift} horizons`);
  assert.ok(offCentre < 1e-3);
  assert.deepEqual(changes, [0, 0, 0, 0]);
});
