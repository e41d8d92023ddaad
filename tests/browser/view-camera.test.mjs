import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openBarePage } from "./view/bare-page.mjs";

const page = await openBarePage();
after(page.close);

const apart = (a, b, side = 64) =>
  Math.hypot(...a.map((value, i) => value - b[i] - side * Math.round((value - b[i]) / side)));

await page.run(async () => {
  window.sky = await rig.createRig({ width: 360, height: 240 });
  // One block of four cells, which Life keeps.
  const universe = await rig.createUniverse({ side: 64, rule: "Life", pattern: "2o$2o!" });
  window.block = universe.frame().slice();
  sky.view.setFrame(block);
});

for (const torus of [false, true]) {
  test(`pixels, places and the picture agree on the ${torus ? "torus" : "sheet"}`, async () => {
    const { trips, onBlock, beside } = await page.run((torus) => {
      const { view, settle, shoot } = sky;
      view.setTorus(torus);
      view.flyTo([28, 37], 48);
      view.orbit(70, -20);
      settle();
      const trips = [];
      for (let x = 10; x < 360; x += 34) {
        for (let y = 10; y < 240; y += 22) {
          const place = view.placeAt(x, y);
          const pixel = place && view.project(...place);
          if (place) trips.push([place, view.placeAt(pixel.x, pixel.y)]);
        }
      }
      const { brightness } = shoot();
      const at = (place) => brightness(view.project(...place).x, view.project(...place).y);
      return { trips, onBlock: at([31.5, 31.5]), beside: at([31.5, 38]) };
    }, torus);
    assert.ok(trips.length > 50);
    const faithful = trips.filter(([place, again]) => again && apart(place, again) < 0.05);
    assert.ok(faithful.length >= trips.length - 1, `${faithful.length} of ${trips.length}`);
    assert.ok(onBlock > 150 && beside < 70, `${onBlock} on the block, ${beside} beside it`);
  });
}

test("the sheet repeats, zooms about the pointer and moves with a drag", async () => {
  const { held, zoomed, dragged, repeats } = await page.run(() => {
    const { view, settle, shoot } = sky;
    view.setTorus(false);
    view.home({ flat: true });
    settle();
    const held = view.placeAt(90, 60);
    view.zoomAt(90, 60, 3);
    const zoomed = view.placeAt(90, 60);
    view.pan(40, -25);
    const dragged = view.placeAt(130, 35);
    view.flyTo([31.5, 63.5], 70);
    settle();
    const { brightness } = shoot();
    const halfSheet = 32 / view.scale().cellsPerPixel;
    return { held, zoomed, dragged, repeats: [-1, 1].map((way) => brightness(180 + way * halfSheet, 120)) };
  });
  assert.ok(apart(held, zoomed) < 1e-3 && apart(held, dragged) < 1e-3);
  assert.ok(Math.min(...repeats) > 150, `${repeats}`);
});

test("an outline and a trace are drawn where they are put, across the edge too", async () => {
  const { outline, trace, cleared } = await page.run(() => {
    const { view, settle, shoot } = sky;
    view.flyTo([0, 0], 24);
    settle();
    const at = (...place) => {
      const { x, y } = view.project(...place);
      return shoot().brightness(x, y);
    };
    view.setOutline({ top: 62, left: 61, rows: 4, cols: 6 });
    view.setTrace([
      [6, 60],
      [6, 63],
      [6, 2],
      [6, 5],
    ]);
    const [outline, trace] = [at(2.6, 0), at(6, 0.5)];
    view.setOutline(null);
    view.setTrace(null);
    return { outline, trace, cleared: Math.max(at(2.6, 0), at(6, 0.5)) };
  });
  assert.ok(outline > 130 && trace > 130 && cleared < 50, `${[outline, trace, cleared]}`);
});

test("a followed well stays in the middle through steps, and a drag lets it go", async () => {
  const { misses, following, released } = await page.run(async () => {
    const { view, settle, draw } = sky;
    const universe = await rig.createUniverse({ seed: "dive", side: 64 });
    const { id } = rig.stepToWell(universe);
    view.setFrame(universe.frame());
    view.follow({ well: id }, 12);
    settle();
    const misses = [1, 2, 3].map(() => {
      universe.step();
      view.setFrame(universe.frame());
      draw();
      const { x, y } = view.project(...universe.well(id).at);
      return Math.hypot(x - 180, y - 120);
    });
    const { following } = view.scale();
    view.pan(1, 1);
    return { misses, following, released: !view.scale().following };
  });
  assert.ok(Math.max(...misses) < 0.1, `${misses}`);
  assert.ok(following && released);
});

test("reduced motion cuts where the camera would fly", async () => {
  const [flying, cut] = await page.run(() =>
    [false, true].map((reduced) => {
      sky.view.setReducedMotion(reduced);
      sky.view.flyTo(reduced ? [10, 20] : [40, 50], 8);
      sky.draw();
      return sky.view.placeAt(180, 120);
    }),
  );
  assert.ok(apart(flying, [40, 50]) > 1);
  assert.ok(apart(cut, [10, 20]) < 1e-3);
});
