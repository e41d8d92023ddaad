import { loadCensus, rarity } from "../catalog/census.js";
import { factsOf, speedOf, verdictText } from "../finds/describe.js";
import { emblem } from "../finds/emblem.js";
import { families, tierNames } from "../finds/families.js";
import { h } from "../support/dom.js";
import { dotted, figure, whole } from "../support/format.js";
import { iconButton } from "./icons.js";

/** @import { Verdict } from "../catalog/verdicts.js" */
/** @import { Find } from "../engine-types.js" */
/** @import { Game } from "./game.js" */

/**
 * @typedef {object} CardNews
 * @property {Find} find
 * @property {string} [facts] in place of the find's own
 * @property {number} [times] how many births of wells the card stands for
 * @property {boolean} [discovery]
 */

/** What a screen reader hears of a card. @param {CardNews} news */
export const spoken = ({ find, facts, discovery }) =>
  `${discovery ? "Discovery. " : ""}${families[find.family].name}, ${tierNames[find.tier]}. ${facts ?? factsOf(find)}`;

/** How rare a find is, by the census and by the catalog. @param {Game} game @param {Find} find @param {Verdict} [verdict] */
export async function standing({ run }, find, verdict) {
  const share = rarity(await loadCensus(), find, run);
  const plainSeed = !run.options.rule && !run.options.pattern;
  return dotted(verdict && verdictText(verdict), share && (plainSeed ? share : `${share}, of plain seeds`));
}

/** @param {Game} game @param {CardNews} news @param {() => void} close */
export function createCard(game, { find, facts, times = 1, discovery }, close) {
  const { name, icon, law, about } = families[find.family];
  const point = () => game.marks.point(find);
  const leave = () => game.marks.point(null);
  const onclick = () => {
    game.inspector.showFind(find);
    close();
  };
  const title = h("strong", {}, find.frames && h("span", { "aria-hidden": "true" }, `${icon} `), name);
  const body = h(
    "button",
    {
      type: "button",
      class: "find",
      onclick,
      onpointerenter: point,
      onpointerleave: leave,
      onfocus: point,
      onblur: leave,
    },
    emblem(find.family, find.frames),
    h(
      "span",
      { class: "words" },
      h(
        "span",
        { class: "tier" },
        dotted(discovery && "Discovery", tierNames[find.tier], times > 1 && `${times} just now`),
      ),
      title,
      h("span", {}, facts ?? factsOf(find)),
      law && h("span", { class: "law" }, `In the theory: ${law}`),
      h("span", { class: "standing" }),
    ),
  );
  return h(
    "article",
    {
      class: `card plate${discovery ? " discovery" : ""}`,
      part: "card",
      "data-family": find.family,
      "data-tier": find.tier,
    },
    body,
    discovery &&
      h("div", { class: "story" }, h("p", {}, about), h("p", { class: "figures" }, ...figures(find))),
    iconButton("close", `Close the card: ${name}`, close),
  );
}

/** @param {Find} find */
const figures = (find) =>
  [
    `${whole(find.cells)} cells · size`,
    speedOf(find) > 0 && `${figure(speedOf(find))} cells a Rhythm · speed`,
    `flip ${find.flip} · found`,
  ].map((text) => text && h("span", {}, text));
