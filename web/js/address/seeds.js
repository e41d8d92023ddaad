/** Each draws the rule Tides, as a kaleidoscope. */
const handsomeSeeds = ["comet", "deep-azure", "deep-delta", "wild-ivory", "ruby", "deep-hazel"];

const moods =
  "amber ashen azure bright cold coral deep dim early faint far gentle golden hidden hollow idle late lone \
lucid mild misty pale quiet rosy silent silver slow soft still vast violet wild".split(" ");
const things =
  "anchor aurora bell comet dawn drift dusk echo ember fern fjord garden halo harbour heron lantern \
loom meadow moth orchard pearl petal reef river sail spiral thistle tide veil wake willow wren".split(" ");

/** @param {string[]} list */
const anyOf = (list) => list[Math.floor(Math.random() * list.length)];

export const handsomeSeed = () => anyOf(handsomeSeeds);

/** One of ten million, and easy to say. */
export const freshSeed = () => `${anyOf(moods)}-${anyOf(things)}-${Math.floor(Math.random() * 10_000)}`;
