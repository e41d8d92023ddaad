import { actions, button, factList, pagedList, section } from "../game/widgets.js";
import { h } from "../support/dom.js";
import { amount, dotted, figure, percent, whole, years } from "../support/format.js";
import { ancestry, rowButton, twoLines } from "./rows.js";

/** @import { Child } from "../engine-types.js" */
/** @import { Game } from "../game/game.js" */

export { default as css } from "../../css/panels.css";
export const title = "The Rupture";

/** @param {Game} game */
export async function build(game) {
  const { status, finds, children } = game.run;
  const { matter, stars, wells } = status;
  const [final] = children;

  const row = (/** @type {Child} */ child) =>
    rowButton(
      () => game.enterChild(child),
      h("span", { class: "emblem", "aria-hidden": "true" }, "◉"),
      twoLines(
        dotted(`Well ${child.well}`, child === final && "the final well"),
        dotted(amount(child.mass, "cell"), `spin ${figure(child.address.spin)}`),
      ),
    );
  const opens =
    final.well === null ? "With no well, it opens one child." : "Each of its wells opens a child.";
  /** @type {[number, string, string?][]} */
  const tally = [
    [wells.count, "well"],
    [status.planets, "planet"],
    [status.systems, "system"],
    [finds.filter((find) => find.frames).length, "species", "species"],
  ];

  return [
    h("p", {}, `After ${years(status.gigayears)} this universe has ended. ${opens}`),
    h(
      "div",
      { class: "tally" },
      ...tally.map(([count, one, many = `${one}s`]) =>
        h("p", {}, h("b", {}, whole(count)), ` ${count === 1 ? one : many}`),
      ),
    ),
    actions(
      button(
        final.well === null ? "Enter its child" : "Enter the final well",
        () => game.enterChild(final),
        "primary",
      ),
    ),
    factList([
      ["Matter in stars", percent(stars.mass / matter.total)],
      ["Matter in wells", percent(matter.inWells / matter.total)],
      ["Metals in its gas", `${figure(stars.metalsOfSun)} of the Sun's`],
      ["Mergers", whole(matter.mergers)],
    ]),
    final.well !== null &&
      section(
        `Or choose a well, for level ${final.address.level}`,
        pagedList(
          children.toSorted((a, b) => b.mass - a.mass),
          row,
        ),
      ),
    await ancestry(game),
  ];
}
