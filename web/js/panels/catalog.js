import { askCatalog } from "../catalog/client.js";
import { count, listOf, shape, sighting } from "../collection/shapes.js";
import { emblem } from "../finds/emblem.js";
import { stateFamilies } from "../finds/families.js";
import { button, field, note, section } from "../game/widgets.js";
import { h, setText } from "../support/dom.js";
import { asError } from "../support/errors.js";
import { amount, dotted } from "../support/format.js";
import { twoLines } from "./rows.js";
import { findLine, findLink, whereFound } from "./shelves.js";

/** @import { Origin } from "../collection/entries.js" */
/** @import { Find } from "../engine-types.js" */
/** @import { Game } from "../game/game.js" */
/** @typedef {{count: number, first: Origin & {find: Find}}} Species */

const pageShape = shape({ species: listOf(shape({ count, first: sighting })) });

/** @param {Game} game @param {Species} species */
function row(game, { count, first }) {
  const { find } = first;
  const seen = { origin: first, find };
  const detail = dotted(`In ${amount(count, "universe")}`, `first in ${whereFound(seen)}`);
  return h(
    "li",
    {},
    findLink(game, seen, emblem(find.family, find.frames), twoLines(findLine(find), detail)),
  );
}

/** Browses the shared catalog, the newest species first. @param {Game} game @param {string} catalog its URL */
export function catalogBrowser(game, catalog) {
  const options = Object.entries(stateFamilies).map(([value, { name }]) => h("option", { value }, name));
  const family = h("select", { onchange: () => load(null) }, h("option", { value: "" }, "All"), ...options);
  const list = h("ul", { class: "rows" });
  const message = note("");
  /** @type {string | null} */
  let next = null;
  let latest = 0;
  const more = button("Browse the catalog", () => load(next));

  /** @param {string | null} after */
  async function load(after) {
    const ticket = ++latest;
    const query = new URLSearchParams({
      ...(family.value && { family: family.value }),
      ...(after && { after }),
    });
    if (!after) list.replaceChildren();
    next = after;
    try {
      const page = await askCatalog(catalog, `v1/species?${query}`);
      if (ticket !== latest) return;
      if (pageShape(page) !== null) throw new Error("its answer is not in a form that this release reads");
      list.append(...page.species.map((/** @type {Species} */ species) => row(game, species)));
      next = page.next;
      setText(message, list.children.length > 0 ? "" : "Nobody has found one yet.");
      setText(more, "Show more");
      more.hidden = !next;
    } catch (error) {
      setText(message, `The catalog could not be read: ${asError(error).message}.`);
      setText(more, "Try again");
      more.hidden = false;
    }
  }
  return section("The shared catalog", field("Family", family), list, message, more);
}
