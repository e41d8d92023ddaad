// The Collection's lists: a shelf for each family, and on it each species with where it was found.

import { factsOf } from "../finds/describe.js";
import { emblem } from "../finds/emblem.js";
import { families, matterFamilies, stateFamilies, tierNames } from "../finds/families.js";
import { note, pagedList } from "../game/widgets.js";
import { assign, h } from "../support/dom.js";
import { amount, dotted, whole } from "../support/format.js";
import { rowLink, twoLines } from "./rows.js";

/** @import { Collection, Origin } from "../collection/entries.js" */
/** @import { Find } from "../engine-types.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Child } from "../support/dom.js" */
/** @typedef {{origin: Origin, find: Find}} Sighting */

/** @template Item @param {Item[]} items @param {(item: Item) => string} keyOf */
function groupBy(items, keyOf) {
  /** @type {Map<string, Item[]>} */
  const groups = new Map();
  for (const item of items) groups.get(keyOf(item))?.push(item) ?? groups.set(keyOf(item), [item]);
  return groups;
}

/** Its content is made when it is first opened. @param {Child[]} summary @param {() => Child[]} content */
function drawer(summary, content) {
  const details = h("details", {}, h("summary", { class: "row" }, ...summary));
  const fillOnce = () => details.append(.../** @type {Node[]} */ (content().filter(Boolean)));
  details.addEventListener("toggle", fillOnce, { once: true });
  return details;
}

/** A link to the universe and the moment of a find. @param {Game} game @param {Sighting} sighting @param {Child[]} content */
export const findLink = (game, { origin, find }, ...content) =>
  rowLink(game, origin, { moment: find.moment, find: find.index }, ...content);

/** @param {Sighting} sighting */
export const whereFound = ({ origin: { address }, find }) =>
  dotted(address.seed, `side ${address.side}`, `flip ${find.flip}`);

/** Such as "Soliton · a 4-flip beat · moving 0.35 cells a flip · 5 cells". @param {Find} find */
export const findLine = (find) => dotted(families[find.family].name, factsOf(find));

/** @param {Game} game @param {Sighting[]} sightings of one species @param {string[] | undefined} frames */
function species(game, sightings, frames) {
  const [first] = sightings;
  const picture = emblem(first.find.family, frames);
  if (sightings.length === 1)
    return findLink(game, first, picture, twoLines(findLine(first.find), whereFound(first)));
  return drawer(
    [picture, twoLines(findLine(first.find), `In ${amount(sightings.length, "universe")}`)],
    () => [
      pagedList(sightings, (sighting) => findLink(game, sighting, twoLines(null, whereFound(sighting)))),
    ],
  );
}

/** @param {Game} game @param {Collection} collection */
export function shelves(game, { universes, patterns }) {
  const all = [...universes.values()].flatMap((origin) => origin.finds.map((find) => ({ origin, find })));
  const byFamily = groupBy(all, ({ find }) => find.family);

  const matter = Object.entries(matterFamilies).map(([family, { counted }]) => {
    const sightings = byFamily.get(family) ?? [];
    const summary = [emblem(family), twoLines(`${whole(sightings.length)} ${counted}`, null)];
    if (sightings.length === 0) return h("div", { class: "row blank" }, ...summary);
    const row = (/** @type {Sighting} */ one) =>
      findLink(game, one, twoLines(factsOf(one.find), whereFound(one)));
    return drawer(summary, () => [pagedList(sightings, row)]);
  });

  const states = Object.entries(stateFamilies).map(([family, { name, tier, about, law }]) => {
    const found = [...groupBy(byFamily.get(family) ?? [], ({ find }) => find.signature)];
    const words = twoLines(
      name,
      dotted(tierNames[tier], found.length > 0 ? `${found.length} species` : "not found yet"),
    );
    const shelf =
      found.length === 0
        ? h("div", { class: "row blank" }, h("span", { class: "emblem" }), words)
        : drawer([emblem(family, patterns.get(found[0][0])), words], () => [
            note(law ? `${about} In the theory: ${law}.` : about),
            pagedList(found, ([signature, sightings]) => species(game, sightings, patterns.get(signature))),
          ]);
    return assign(shelf, { "data-family": family, "data-tier": tier });
  });

  const ofStates = all.filter(({ find }) => find.family in stateFamilies);
  const counts = {
    species: new Set(ofStates.map(({ find }) => find.signature)).size,
    families: new Set(ofStates.map(({ find }) => find.family)).size,
  };
  return { matter, states, counts };
}
