import painterCss from "../../css/painter.css";
import panelsCss from "../../css/panels.css";
import { isTyping } from "../game/keys.js";
import { actions, button, field, toggle } from "../game/widgets.js";
import { h } from "../support/dom.js";
import { Easel } from "./easel.js";
import { Painting } from "./painting.js";

/** @import { Game } from "../game/game.js" */

export const css = panelsCss + painterCss;
export const title = "Paint a start";

const brushShares = { Fine: 0, Medium: 1 / 32, Broad: 1 / 16 }; // the radius, against the side

/** Kept when the panel closes, to be taken up again. @type {WeakMap<Game, Map<number, Painting>>} */
const paintings = new WeakMap();

/** @param {Game} game @param {number} side */
function paintingFor(game, side) {
  const bySide = paintings.get(game) ?? new Map();
  paintings.set(game, bySide.set(side, bySide.get(side) ?? new Painting(side)));
  return /** @type {Painting} */ (bySide.get(side));
}

/** @param {Game} game @param {AbortSignal} closed */
export function build(game, closed) {
  const { seed, level, side } = game.run.address;
  const painting = paintingFor(game, side);
  let erasing = false;

  const sizes = Object.entries(brushShares).map(([name, value]) =>
    h("option", { value, selected: name === "Medium" }, name),
  );
  const size = h("select", {}, ...sizes);
  const rule = h("input", { placeholder: "Holds still", autocapitalize: "off", spellcheck: "false" });
  const word = h("input", { maxlength: 12, placeholder: "Then Enter", enterkeyhint: "done" });

  const undo = button("Undo", () => {
    painting.undo();
    easel.show();
  });
  const clear = button("Clear", () => {
    painting.beginStroke();
    painting.cells.fill(0);
    easel.show();
  });
  const start = () =>
    game.visit({ seed, level, side, rule: rule.value.trim() || null, pattern: painting.toRle() });
  const brush = () => ({ radius: side * Number(size.value), value: /** @type {0 | 1} */ (erasing ? 0 : 1) });
  const easel = new Easel(painting, brush, () =>
    undo.setAttribute("aria-disabled", String(!painting.canUndo)),
  );

  word.addEventListener("change", () => {
    if (word.value.trim()) easel.write(word.value.trim());
    word.value = "";
  });
  const undoKey = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "z" || !(event.ctrlKey || event.metaKey) || isTyping(event)) return;
    event.preventDefault();
    undo.click();
  };
  game.panels.element.addEventListener("keydown", undoKey, { signal: closed });
  game.player.hold("painting", true);
  closed.addEventListener("abort", () => game.player.hold("painting", false));
  easel.show();

  const tools = h(
    "div",
    {},
    actions(button("Start", start, "primary"), undo, clear),
    h("div", { class: "pair" }, field("Brush", size), field("Or type a word", word)),
    toggle("Erase", false, (on) => {
      erasing = on;
    }),
    field("Rule", rule),
  );
  return [h("div", { class: "studio" }, easel.element, tools)];
}
