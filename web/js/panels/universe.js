import { firstsOf } from "../game/firsts.js";
import { actions, button, factList, note, section } from "../game/widgets.js";
import { fill, h } from "../support/dom.js";
import { dotted, figure, scientific, whole } from "../support/format.js";
import { plots } from "./plots.js";
import { ancestry } from "./rows.js";

/** @import { Game } from "../game/game.js" */
/** @import { Run } from "../simulation/run.js" */

export { default as css } from "../../css/panels.css";
export const title = "Universe";

/** @param {Run} run */
const addressFacts = ({ address, status, build, threads }) =>
  factList([
    ["Seed", address.seed],
    ["Level", String(address.level)],
    ["Side", `${whole(address.side)} cells`],
    ["Rule", dotted(status.ruleName, address.rule)],
    ["Spin", figure(address.spin)],
    ["Engine", build === "threaded" ? `${threads} threads` : "1 thread"],
  ]);

/** @param {Run} run */
const gravityFacts = ({ status: { gravity } }) =>
  factList([
    ["G_F", scientific(gravity.friedmann, 2), "The Friedmann law's. It moves all matter."],
    [
      "G_R",
      gravity.rupture === null ? "fixed at the Nova" : scientific(gravity.rupture, 2),
      "The Rupture Rule's. It sets horizons, drains and the frame drag.",
    ],
    ["G here", scientific(gravity.here, 2), "Length³ / (m × Tempo²): this level's true G, in SI units."],
  ]);

/** @param {Game} game @param {AbortSignal} closed */
export async function build(game, closed) {
  const [charts, gravity, firsts] = [h("div"), h("div"), actions()];
  const { run } = game;
  let known = { firsts: 0, gravity: "" };

  game.onTick(() => {
    fill(charts, plots(run));
    const all = firstsOf(run);
    const now = { firsts: all.length, gravity: String(run.status.gravity.rupture) };
    if (now.gravity !== known.gravity) fill(gravity, gravityFacts(run));
    if (now.firsts !== known.firsts) {
      if (firsts.contains(game.root.activeElement)) game.panels.element.focus();
      fill(firsts, ...all.map(({ label, moment }) => button(label, () => game.transport.seek(moment))));
    }
    known = now;
  }, closed);

  return [
    charts,
    addressFacts(run),
    actions(
      button("Start another…", () => game.panels.open("start"), "primary"),
      button("Paint one…", () => game.panels.open("painter")),
    ),
    section("Gravity", gravity, note("No couplings to set: the density and the life fix each G.")),
    section("Go to", firsts),
    await ancestry(game),
  ];
}
