import { shortcuts } from "../game/keys.js";
import { factList, note, section } from "../game/widgets.js";
import { h } from "../support/dom.js";

export { default as css } from "../../css/panels.css";
export const title = "Guide";

const life = [
  ["Data age", "A field of cells pulses by one small rule, and grows patterns. Those that last are finds."],
  ["Physical Nova", "Matter bursts out, rippled by the field's pattern."],
  ["Matter age", "Gravity draws a cosmic web. Stars light and make metals, and wells feed and hold planets."],
  ["Rupture", "The universe ends, and each well opens a child that you can enter."],
];

export const build = () => [
  h("ol", { class: "ages" }, ...life.map(([age, text]) => h("li", {}, h("strong", {}, age), text))),
  section(
    "Hands",
    factList([
      ["Pan", "Drag"],
      ["Zoom", "Pinch, or the wheel"],
      ["Orbit", "Two fingers, or right-drag"],
      ["Read and follow", "Tap it"],
      ["Dive", "Double-tap a well"],
      ["Travel in time", "Drag the timeline"],
    ]),
  ),
  section("Keys", factList(shortcuts.map(({ shown, does }) => [does, shown]))),
  section(
    "A game, not a claim",
    note(
      "The pulse, the Nova, the Rupture and child universes come from Binary Pulse Theory, a speculative book. \
Gravity, the expansion, orbits, stars and their metals follow established physics, on a scale model. \
Finds and their tiers are the game's own. A well is a black hole.",
    ),
  ),
];
