import { actions, button, section, toggle } from "../game/widgets.js";

/** @import { Game } from "../game/game.js" */
/** @import { Layers } from "../view.js" */

export { default as css } from "../../css/panels.css";
export const title = "View";

/** @type {[keyof Layers, string][]} */
const layers = [
  ["field", "The field"],
  ["dataMatter", "Data Matter"],
  ["gas", "Gas"],
  ["stars", "Stars"],
  ["wells", "Wells"],
  ["flashes", "Flashes"],
];

/** @param {Game} game @param {AbortSignal} closed */
export function build(game, closed) {
  const { sky, host, inspector } = game;
  const torus = toggle("Roll it into its torus", sky.torus, (on) => sky.setTorus(on));
  const quiet = toggle("Quiet: no cards, finds still kept", host.quiet, (on) =>
    host.toggleAttribute("quiet", on),
  );

  // Both have keys too.
  const follow = () => {
    /** @type {HTMLInputElement} */ (torus.control).checked = sky.torus;
    /** @type {HTMLInputElement} */ (quiet.control).checked = host.quiet;
  };
  sky.stirred.on(follow, closed);
  game.session.changed.on(follow, closed);

  return [
    actions(
      button("See all", () => inspector.goHome()),
      button("Next well", () => game.attempt(() => inspector.nextWell())),
      button("Next find", () => inspector.nextFind()),
    ),
    torus,
    quiet,
    section(
      "Layers",
      ...layers.map(([name, label]) =>
        toggle(label, sky.layers[name], (on) => sky.setLayers({ [name]: on })),
      ),
    ),
  ];
}
