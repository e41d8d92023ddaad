import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openBarePage } from "./view/bare-page.mjs";

const page = await openBarePage();
after(page.close);

await page.run(async () => {
  const universe = await rig.createUniverse({ seed: "dive", side: 64 });
  rig.stepToWell(universe);
  window.before = universe.frame().slice();
  universe.step();
  window.frame = universe.frame().slice();
  window.sky = await rig.createRig();
  sky.view.setFrame(frame);
  sky.view.setReducedMotion(true); // stills the wells' discs, so that pictures repeat
});

test("each layer adds to the picture, and with none the sky is dark", async () => {
  const { brightest, added } = await page.run(() => {
    const { view, shoot } = sky;
    view.setLayers(rig.only());
    const dark = shoot();
    const added = ["field", "dataMatter", "gas", "stars", "wells"].map((name) => {
      view.setLayers(rig.only(name));
      return [name, shoot().bytes.filter((byte, i) => byte > dark.bytes[i] + 30).length];
    });
    view.setLayers(rig.only("dataMatter", "gas", "stars", "wells"));
    return {
      brightest: dark.bytes.reduce((most, byte, i) => (i % 4 < 3 ? Math.max(most, byte) : most)),
      added,
    };
  });
  assert.ok(brightest < 20);
  for (const [name, bytes] of added) assert.ok(bytes > 20, `${name} lit ${bytes} bytes`);
});

test("a step starts where the one before it ended", async () => {
  const { start, end } = await page.run(() => {
    const { view, shoot } = sky;
    view.setLayers(rig.only("dataMatter"));
    view.setFrame(before);
    const last = shoot();
    view.setFrame(frame);
    const apart = (blend) => rig.difference(last, shoot(1 / 60, blend));
    return { start: apart(0), end: apart(1) };
  });
  assert.ok(start < end / 5, `${start} against ${end}`);
});

test("a paused view comes to rest, and wakes when it is changed", async () => {
  const { seconds, resting, woken } = await page.run(() => {
    const seconds = sky.settle();
    const resting = !sky.draw();
    sky.view.orbit(3, 0);
    return { seconds, resting, woken: sky.draw() };
  });
  assert.ok(seconds < 3 && resting && woken);
});

test("a lost context comes back with the same picture, and calls are safe meanwhile", async () => {
  const { drewWhileLost, pictureWhileLost, change, lit } = await page.run(async () => {
    const [lost, restored] = [Promise.withResolvers(), Promise.withResolvers()];
    const { view, gl, draw, shoot } = await rig.createRig({
      onLost: lost.resolve,
      onRestored: restored.resolve,
    });
    view.setReducedMotion(true);
    view.setFrame(frame);
    view.zoomAt(50, 50, 2);
    const first = shoot();
    const switcher = gl.getExtension("WEBGL_lose_context");
    switcher.loseContext();
    await lost.promise;
    view.setFrame(frame);
    const drewWhileLost = draw();
    const pictureWhileLost = await Promise.try(() => view.picture()).catch((error) => error.message);
    await new Promise((resolve) => setTimeout(resolve));
    switcher.restoreContext();
    await restored.promise;
    const second = shoot();
    view.dispose();
    const lit = second.bytes.filter((byte, i) => i % 4 < 3 && byte > 60).length;
    return { drewWhileLost, pictureWhileLost, change: rig.difference(first, second), lit };
  });
  assert.equal(drewWhileLost, false);
  assert.match(pictureWhileLost, /cannot be saved/);
  assert.ok(lit > 1000);
  assert.equal(change, 0);
});

test("the half-float pictures that GPUs get look like the full floats of software GL", async () => {
  const { formats, change } = await page.run(async () => {
    const { prototype } = WebGL2RenderingContext;
    const { getExtension, texStorage2D, RGBA16F } = prototype;
    const formats = [];
    const shoot = async () => {
      const { view, shoot } = await rig.createRig();
      view.setFrame(frame);
      const picture = shoot();
      view.dispose();
      return picture;
    };
    const full = await shoot();
    prototype.getExtension = function (name) {
      return name === "WEBGL_debug_renderer_info" ? null : getExtension.call(this, name);
    };
    prototype.texStorage2D = function (...args) {
      formats.push(args[2] === RGBA16F);
      texStorage2D.apply(this, args);
    };
    const half = await shoot();
    Object.assign(prototype, { getExtension, texStorage2D });
    return { formats, change: rig.difference(full, half) };
  });
  assert.ok(formats.includes(true));
  assert.ok(change < 0.5, `${change}`);
});

test("the picture is a PNG of the sky, the right way up and at full size", async () => {
  const { size, change } = await page.run(async () => {
    const { view, shoot } = sky;
    view.setQuality(0);
    const bitmap = await createImageBitmap(new Blob([view.picture()]));
    const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
    pen.drawImage(bitmap, 0, 0);
    view.setQuality(1);
    const saved = { bytes: pen.getImageData(0, 0, bitmap.width, bitmap.height).data };
    return { size: [bitmap.width, bitmap.height], change: rig.difference(shoot(), saved) };
  });
  assert.deepEqual(size, [240, 160]);
  assert.equal(change, 0);
});

test("quality falls while frames are slow, and rises again when they are quick", async () => {
  const [first, slow, quick] = await page.run(async () => {
    const { view, draw } = await rig.createRig({ width: 16, height: 16, quality: null });
    view.setFrame((await rig.createUniverse({ side: 8 })).frame());
    const pointsAfter = (frames, seconds) => {
      for (let i = 0; i < frames; i++) draw(seconds, (i % 2) / 2);
      return view.points;
    };
    const points = [view.points, pointsAfter(20, 0.4), pointsAfter(400, 1 / 60)];
    view.dispose();
    return points;
  });
  assert.ok(slow < first && quick > slow, `${[first, slow, quick]}`);
});

test("the least and the greatest side draw in both ages, as does an empty field", async () => {
  const shots = await page.run(async () => {
    const { view, shoot } = await rig.createRig({ quality: 0 });
    const shots = [];
    for (const address of [
      { side: 8, rule: "B/S012345678" },
      { side: 1024, rule: "Tides" },
      { side: 16, rule: "B/S" },
    ]) {
      const universe = await rig.createUniverse({ seed: "sides", ...address });
      for (const steps of [0, 514]) {
        universe.step(steps);
        view.reset();
        view.setFrame(universe.frame({ points: view.points }));
        const { bytes } = shoot();
        shots.push([
          address.side,
          steps,
          bytes.filter((byte, i) => i % 4 < 3 && byte > 50).length / bytes.length,
        ]);
      }
      universe.dispose();
    }
    view.dispose();
    return shots;
  });
  for (const [side, steps, lit] of shots) assert.ok(lit > 0.01, `side ${side} after ${steps} steps: ${lit}`);
});

test("bad input is refused by name, and loses nothing", async () => {
  const { cutOff, noWebGl, change } = await page.run(async () => {
    const { view, shoot } = sky;
    const refusal = (act) => Promise.try(act).catch((error) => error.message);
    const first = shoot();
    const cutOff = await refusal(() => view.setFrame(frame.subarray(0, 1000)));
    view.setFrame(frame);
    view.zoomAt(Number.NaN, 0, 0);
    view.pan(Number.POSITIVE_INFINITY, 0);
    view.orbit(0, Number.NaN);
    const taken = document.createElement("canvas");
    taken.getContext("2d");
    return {
      cutOff,
      noWebGl: await refusal(() => rig.createView(taken)),
      change: rig.difference(first, shoot()),
    };
  });
  assert.match(cutOff, /not a frame/);
  assert.match(noWebGl, /needs WebGL2/);
  assert.equal(change, 0);
});
