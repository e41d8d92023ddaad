// What the page should show, from the same engine under Node.

import { createUniverse } from "../../../dist/engine.js";

/** A whole life: `{address, record, finds, events, wells, children, status}`. */
export async function lifeOf(options) {
  const universe = await createUniverse(options);
  while (universe.phase !== "ended") universe.step(64);
  const life = {
    address: universe.address,
    record: universe.record(),
    finds: universe.finds(),
    events: universe.events(-1),
    wells: universe.wells(),
    children: universe.children(),
    status: universe.status(),
  };
  universe.dispose();
  return life;
}

export async function hashAt(options, moment) {
  const universe = await createUniverse(options);
  universe.step(moment);
  const { hash } = universe.record();
  universe.dispose();
  return hash;
}

/** A life at side 64 with states, wells, planets and a system. It is searched for, so that tuning the laws breaks no test. */
export async function richLife() {
  for (let number = 0; number < 200; number++) {
    const life = await lifeOf({ seed: `rich-${number}`, side: 64 });
    const states = life.finds.filter((find) => find.box);
    if (life.record.systems > 0 && life.wells.length > 1 && states.length > 2) return life;
  }
  throw new Error("None of 200 universes has a system.");
}

export const glider = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!";
