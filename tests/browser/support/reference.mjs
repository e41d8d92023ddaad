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

/** A life at side 64 that suits a test. It is searched for, so that tuning the laws breaks no test. */
export async function lifeWhere(suits) {
  for (let number = 0; number < 500; number++) {
    const life = await lifeOf({ seed: `rich-${number}`, side: 64 });
    if (suits(life)) return life;
  }
  throw new Error(`None of 500 universes suits ${suits}`);
}

/** One with states, wells, planets and a system. */
export const richLife = () =>
  lifeWhere(
    ({ record, wells, finds }) =>
      record.systems > 0 && wells.length > 1 && finds.filter(({ box }) => box).length > 2,
  );

export const glider = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!";
