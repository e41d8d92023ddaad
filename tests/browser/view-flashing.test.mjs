import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openBarePage } from "./view/bare-page.mjs";

const page = await openBarePage();
after(page.close);

const allowedShare = 0.25;
const rules = "Tides Nebula Frost Labyrinth Tartan Islands Gem Life Amoeba Coral Rug Sheets".split(" ");

/** Plays a universe at so many steps a second, and gives the share of the worst window that flashes. */
function play(how) {
  return page.run(
    async ({ address, speed, from = 0, seconds = 1.4, cells, unsmoothed, jumping, onWell, dive }) => {
      window.shared ??= await rig.createRig({ width: 72, height: 48, quality: 0 });
      const { view, shoot } = window.shared;
      const universe = await rig.createUniverse({ seed: "strobe", ...address });
      const perSecond = speed < 20 ? 24 : 60;
      universe.step(from);
      const well = onWell && rig.stepToWell(universe);
      view.reset();
      view.setFrame(universe.frame());
      view.setReducedMotion(true);
      view.home();
      if (cells) view.follow(well ? { well: well.id } : [address.side / 2, address.side / 2], cells);
      view.setReducedMotion(false);
      if (dive) view.dive(well.id);

      const pictures = [];
      for (let shown = 0, steps = 0; shown < seconds * perSecond; shown++) {
        const due = Math.floor((shown * speed) / perSecond) - steps;
        if (due > 0) {
          universe.step(due);
          steps += due;
          if (jumping || unsmoothed) view.reset();
          view.setFrame(universe.frame());
        }
        // Told that whole seconds pass, the view has no cause to smooth.
        pictures.push(
          shoot(unsmoothed ? 1 : 1 / perSecond, speed < perSecond ? ((shown * speed) / perSecond) % 1 : 1),
        );
      }
      universe.dispose();
      return rig.flashingShare(pictures, perSecond);
    },
    how,
  );
}

const strobe = { address: { rule: "Rug", side: 16 }, speed: 12, from: 8, cells: 10 };

test("the meter catches Rug when its smoothing is defeated", async () => {
  const share = await play({ ...strobe, unsmoothed: true });
  assert.ok(share > allowedShare, `it flashed over only ${share}`);
});

test("Rug does not flash while the timeline is dragged through it", async () => {
  const share = await play({ ...strobe, jumping: true });
  assert.ok(share <= allowedShare, `${share}`);
});

for (const rule of rules) {
  test(`${rule} does not flash, slowly or at the top speed, near or far`, async (context) => {
    const cases = [
      { address: { rule, side: 16 }, speed: 7 },
      { address: { rule, side: 16 }, speed: 12, from: 8, cells: 10 },
      { address: { rule, side: 64 }, speed: 7, from: 20, cells: 3 },
      { address: { rule, side: 32 }, speed: 50 },
      { address: { rule, side: 64 }, speed: 400 },
    ];
    const shares = [];
    for (const how of cases) shares.push(await play(how));
    context.diagnostic(`shares that flash: ${shares.map((share) => share.toFixed(2)).join(" ")}`);
    assert.ok(Math.max(...shares) <= allowedShare, `${shares}`);
  });
}

test("nor do the Nova and the matter age, far off, inside a galaxy or down a dive", async (context) => {
  const address = { side: 64 };
  const shares = [
    await play({ address, speed: 50, from: 505, seconds: 3.4 }),
    await play({ address, speed: 8, from: 512, cells: 6, onWell: true }),
    await play({ address, speed: 50, from: 512, cells: 6, onWell: true }),
    await play({ address, speed: 4, from: 512, seconds: 9, onWell: true, dive: true }),
  ];
  context.diagnostic(`shares that flash: ${shares.map((share) => share.toFixed(2)).join(" ")}`);
  assert.ok(Math.max(...shares) <= allowedShare, `${shares}`);
});
