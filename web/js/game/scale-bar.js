import { h, setText } from "../support/dom.js";
import { amount } from "../support/format.js";
import { withSubscripts } from "./widgets.js";

/** @import { Game } from "./game.js" */

const longestBarPixels = 120;
const labelReach = "min(20cqh, 30cqw)"; // how far from the middle a ring's label stands
const labelledFrom = 3; // pixels of the horizon's radius

/** The largest of 1, 2 or 5 times a power of ten that is at most `value`. @param {number} value */
function roundDown(value) {
  const power = 10 ** Math.floor(Math.log10(value));
  return power * ([5, 2].find((step) => step * power <= value) ?? 1);
}

/** Shows while something is followed. @param {Game} game */
export function createScaleBar(game) {
  const [bar, length] = [h("i"), h("span")];
  const scale = h("div", { class: "scale plate", part: "scale", hidden: true }, length, bar);

  game.player.drawn.on(() => {
    if (!game.sky.view || (!game.inspector.chosen && scale.hidden)) return;
    const { cellsPerPixel, dive } = game.sky.view.scale();
    const cells = roundDown(longestBarPixels * cellsPerPixel);
    scale.hidden = !game.inspector.chosen;
    bar.style.width = `${cells / cellsPerPixel}px`;
    setText(length, amount(cells, "cell"));
    game.inspector.showDiving(dive !== null);
  });
  return scale;
}

/** In a dive, names one of a well's two radii, by a line from its ring. @param {Game} game @param {"horizon" | "capture"} ring */
export function createRingLabel(game, ring) {
  const size = h("span");
  const name = ring === "horizon" ? "Horizon, by G_R · " : "Capture radius, by G_F · ";
  const line = h(
    "div",
    { class: `ring ${ring}`, hidden: true },
    h("p", { class: "plate" }, ...withSubscripts(name), size),
  );

  game.player.drawn.on(() => {
    const dive = game.inspector.chosen && game.sky.view?.scale().dive;
    if (!dive && line.hidden) return;
    line.hidden = !dive || dive.horizonPixels < labelledFrom;
    if (!dive) return;
    const [pixels, cells] =
      ring === "horizon" ? [dive.horizonPixels, dive.horizon] : [dive.capturePixels, dive.captureRadius];
    line.style.marginBlock = `${pixels}px`;
    line.style.height = `max(8px, ${labelReach} - ${pixels}px)`;
    setText(size, amount(cells, "cell"));
  });
  return line;
}
