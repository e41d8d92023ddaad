import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openBarePage } from "./view/bare-page.mjs";

const page = await openBarePage();
after(page.close);

const flags = { planet: 1, clockwise: 2 };

await page.run(async () => {
  window.sky = await rig.createRig({ width: 200, height: 200 });
  sky.view.setFrame(rig.madeUpFrame({ mass: 1 }));
  sky.view.home({ flat: true });
  sky.view.flyTo([32, 32], 8);
  sky.settle();
});

/** Draws one body; gives its light by channel, and that light's centre in cells from the body's. */
function look(body, layers, seconds) {
  return page.run(
    ([body, layers, seconds]) => {
      sky.view.setLayers(rig.only(...layers));
      sky.view.setFrame(rig.madeUpFrame(body));
      const { at } = sky.shoot(seconds);
      const light = [0, 0, 0];
      let [x, y, lit] = [0, 0, 0];
      for (let pixel = 0; pixel < 200 * 200; pixel++) {
        const [col, row] = [pixel % 200, Math.floor(pixel / 200)];
        const colour = at(col, row);
        if (Math.max(...colour) < 60) continue;
        for (const channel of [0, 1, 2]) light[channel] += colour[channel];
        [x, y, lit] = [x + col - 99.5, y + row - 99.5, lit + 1];
      }
      const { cellsPerPixel } = sky.view.scale();
      return {
        red: light[0],
        blue: light[2],
        lit,
        x: (cellsPerPixel * x) / lit,
        y: (cellsPerPixel * y) / lit,
      };
    },
    [body, layers, seconds],
  );
}

test("a star turns at √(G·gk·m/r³), in the sense of its body's spin", async () => {
  const [g, mass, life, from, to] = [1e-3, 1000, 32, 16, 17];
  for (const [flag, sense] of [
    [flags.clockwise, 1],
    [0, -1],
  ]) {
    const first = await look({ g, mass, suns: 40, flags: flag, time: from }, ["stars"]);
    const second = await look({ g, mass, suns: 40, flags: flag, time: to }, ["stars"]);
    const turned = Math.atan2(
      first.x * second.y - first.y * second.x,
      first.x * second.x + first.y * second.y,
    );
    const gk = (life / ((from + to) / 2)) ** 2;
    const expected = sense * Math.sqrt((g * gk * mass) / Math.hypot(first.x, first.y) ** 3) * (to - from);
    assert.ok(Math.abs(turned / expected - 1) < 0.08, `${turned} against ${expected}`);
  }
});

test("a merger scatters a body's points afresh", async () => {
  const before = await look({ mass: 1000, suns: 40 }, ["stars"]);
  const after = await look({ mass: 1000, suns: 40, mergers: 1 }, ["stars"]);
  assert.ok(Math.hypot(before.x - after.x, before.y - after.y) > 0.3);
});

test("a massive star is a large blue point, and a light one a small red point", async () => {
  const massive = await look({ mass: 1000, suns: 100 }, ["stars"]);
  const light = await look({ mass: 1000, suns: 0.3 }, ["stars"]);
  assert.ok(massive.blue > 1.3 * massive.red && light.red > 1.3 * light.blue);
  assert.ok(massive.lit > 4 * light.lit);
});

test("a body's disc is orange, and a planet's blue", async () => {
  const body = await look({ mass: 60 }, ["gas"]);
  const planet = await look({ mass: 60, flags: flags.planet }, ["gas"]);
  assert.ok(body.red > 1.3 * body.blue && planet.blue > 1.3 * planet.red);
});

test("a merger flashes warm white, larger for a heavier pair, and fades", async () => {
  const sizes = [];
  for (const [moment, flash] of [
    [601, 4],
    [602, 300],
  ]) {
    const { lit, red, blue } = await look({ mass: 1, moment, flash }, ["flashes"], 0.1);
    assert.ok(red > blue);
    sizes.push(lit);
    await page.run(() => sky.settle());
    assert.equal((await look({ mass: 1, moment }, ["flashes"])).lit, 0);
  }
  assert.ok(sizes[0] > 0 && sizes[1] > 4 * sizes[0], `${sizes}`);
});
