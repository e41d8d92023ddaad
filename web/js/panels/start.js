import { freshSeed } from "../address/seeds.js";
import { readPattern } from "../game/patterns.js";
import { actions, field, note, section } from "../game/widgets.js";
import { h } from "../support/dom.js";
import { filePicker } from "../support/files.js";

/** @import { Game } from "../game/game.js" */

export { default as css } from "../../css/panels.css";
export const title = "Start a universe";

const sides = [8, 16, 32, 64, 128, 256, 512, 1024];
const suggestedRules = "Tides Nebula Frost Labyrinth Tartan Islands Gem Life Amoeba Coral Rug Sheets".split(
  " ",
);
const verbatim = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };

/** The engine judges every value, so that a refusal is worded in one place. @param {Game} game */
export function build(game) {
  const { address } = game.run;
  const seed = h("input", { value: address.seed, placeholder: "Any text", ...verbatim });
  const level = h("input", { value: address.level, inputmode: "numeric", ...verbatim });
  const side = h(
    "select",
    {},
    ...sides.map((size) => h("option", { selected: size === address.side }, String(size))),
  );
  const rule = h("input", { list: "rules", placeholder: "By the seed, or the pattern's own", ...verbatim });
  const pattern = h("textarea", { rows: 3, placeholder: "x = 3, y = 3\nbo$2bo$3o!", ...verbatim });

  /** @param {string} text */
  const start = (text) =>
    game.visit({
      seed: seed.value || freshSeed(),
      level: level.value.trim() || null,
      side: side.value,
      rule: rule.value.trim() || null,
      pattern: text.trim() ? text : null,
    });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    start(pattern.value);
  };

  const form = h(
    "form",
    { onsubmit },
    field("Seed", seed),
    h("div", { class: "pair" }, field("Level", level), field("Side", side)),
    field("Rule", rule),
    h("datalist", { id: "rules" }, ...suggestedRules.map((value) => h("option", { value }))),
    field("Pattern, as RLE or plaintext (optional)", pattern),
    actions(
      h("button", { type: "submit", class: "primary" }, "Start"),
      ...filePicker("Start from a file…", (file) => game.attempt(async () => start(await readPattern(file)))),
    ),
  );
  return [
    form,
    section(
      "Any Life pattern",
      note("You can also drop a pattern's file on the sky, or paste its text there."),
    ),
  ];
}
