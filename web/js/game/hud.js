import { h, setText } from "../support/dom.js";
import { amount, dotted, whole, years } from "../support/format.js";

/** @import { Status } from "../engine-types.js" */
/** @import { Game } from "./game.js" */

const ageNames = { data: "Data age", matter: "Matter age", ended: "The Rupture" };

/** @param {Status} status */
export const ageText = ({ phase, flip, novaMoment, gigayears }) =>
  phase === "data" ? `Flip ${flip} of ${novaMoment}` : years(gigayears);

/** @param {Game} game */
export function createHud(game) {
  const [ageName, seed] = [h("span"), h("bdi")];
  const [age, counts, voidLine] = ["age", "counts", "void"].map((name) => h("p", { class: name }));

  game.onTick(() => {
    const { status, address, finds } = game.run;
    const { phase, cells, matter, wells, planets, systems } = status;
    const found = () => finds.filter(({ moment }) => moment <= status.moment).length;
    setText(ageName, ageNames[phase]);
    setText(seed, address.seed);
    setText(age, ageText(status));
    setText(
      counts,
      phase === "data"
        ? dotted(status.ruleName ?? address.rule, `${whole(cells)} pulsing`, amount(found(), "find"))
        : dotted(
            amount(matter.bodies, "body", "bodies"),
            amount(wells.count, "well"),
            planets > 0 && amount(planets, "planet"),
            systems > 0 && amount(systems, "system"),
          ),
    );
    const nullCells = amount(address.side ** 2 - cells, "null cell");
    setText(voidLine, dotted("Void", nullCells, matter.falls > 0 && `${whole(matter.falls)} into wells`));
  });

  const heading = h("p", { class: "eyebrow" }, ageName, seed);
  return h("div", { class: "hud plate", part: "hud" }, heading, age, counts, voidLine);
}
