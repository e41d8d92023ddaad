import { fill, h, setText } from "../support/dom.js";
import { amount } from "../support/format.js";
import { withSubscripts } from "./widgets.js";

/** @import { Game } from "./game.js" */

const longestBarPixels = 120;
const leastRingPixels = 12; // a smaller ring goes without its label

/** The largest of 1, 2 or 5 times a power of ten that is at most `value`. @param {number} value */
function roundDown(value) {
  const power = 10 ** Math.floor(Math.log10(value));
  return power * ([5, 2].find((step) => step * power <= value) ?? 1);
}

/** A scale bar while something is followed, and the names of a well's two rings in a dive. @param {Game} game */
export function createScaleBar(game) {
  const [bar, length] = [h("i"), h("span")];
  const scale = h("div", { class: "scale plate", part: "scale", hidden: true }, length, bar);
  const rings = ["horizon", "capture"].map((name) => h("p", { class: `ring ${name} plate`, hidden: true }));
  game.sky.element.after(...rings);

  /** @param {HTMLElement} label @param {number} pixels signed: below the middle, or above @param {string} text */
  function nameRing(label, pixels, text) {
    label.hidden = Math.abs(pixels) < leastRingPixels || Math.abs(pixels) > game.stage.clientHeight / 2;
    label.style.marginTop = `${pixels}px`;
    if (!label.hidden) fill(label, ...withSubscripts(text));
  }

  game.player.drawn.on(() => {
    if (!game.sky.view || (!game.inspector.chosen && scale.hidden)) return;
    const { cellsPerPixel, dive } = game.sky.view.scale();
    const cells = roundDown(longestBarPixels * cellsPerPixel);
    scale.hidden = !game.inspector.chosen;
    bar.style.width = `${cells / cellsPerPixel}px`;
    setText(length, amount(cells, "cell"));
    game.inspector.showDiving(dive !== null);
    nameRing(
      rings[0],
      -(dive?.horizonPixels ?? 0),
      `Horizon, by G_R · ${amount(dive?.horizon ?? 0, "cell")}`,
    );
    nameRing(
      rings[1],
      dive ? Math.max(dive.capturePixels, dive.progress > 0.9 ? leastRingPixels : 0) : 0,
      `Capture radius, by G_F · ${amount(dive?.captureRadius ?? 0, "cell")}`,
    );
  });
  return scale;
}
