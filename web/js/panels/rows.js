import { writeLink } from "../address/link.js";
import { ancestorsOf } from "../collection/store.js";
import { pagedList, section } from "../game/widgets.js";
import { h } from "../support/dom.js";
import { dotted } from "../support/format.js";

/** @import { Visit } from "../address/link.js" */
/** @import { Origin } from "../collection/entries.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Child } from "../support/dom.js" */

/** @param {Child} title @param {Child} detail */
export const twoLines = (title, detail) =>
  h("span", { class: "words" }, h("strong", {}, title), h("span", {}, detail));

/** @param {() => unknown} onclick @param {Child[]} content */
export const rowButton = (onclick, ...content) =>
  h("button", { type: "button", class: "row", onclick }, ...content);

/** A real link, to copy or open in a tab. A plain click opens it in place. @param {Game} game @param {Origin} origin @param {Visit} visit @param {Child[]} content */
export function rowLink(game, { physics, address }, visit, ...content) {
  const place = { ...address, ...visit, physics };
  const onclick = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    game.visit(place);
  };
  const link = h("a", { class: "row", href: game.session.home, onclick }, ...content);
  writeLink(game.session.home, place).then((href) => link.setAttribute("href", href));
  return link;
}

/** Null for a universe with no known parent. @param {Game} game */
export async function ancestry(game) {
  const line = (await ancestorsOf(game.run)).map((origin, back) => ({ origin, back }));
  const row = (/** @type {{origin: Origin, back: number}} */ { origin, back }) => {
    const kin = back === 0 ? "Parent" : `${back + 1} generations back`;
    return rowLink(
      game,
      origin,
      {},
      twoLines(origin.address.seed, dotted(kin, `level ${origin.address.level}`)),
    );
  };
  return line.length > 0 ? section("Ancestors", pagedList(line, row)) : null;
}
