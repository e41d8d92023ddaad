/** @import { Game } from "./game.js" */

/**
 * @typedef {object} Shortcut
 * @property {string[]} keys as `KeyboardEvent.key`, in lower case
 * @property {string} shown
 * @property {string} does
 * @property {(game: Game, event: KeyboardEvent) => unknown} act
 * @property {boolean} [skyOnly] other controls have their own use for it
 */

const arrowPixels = 48;
const zoomStep = 1.4;
/** @type {Record<string, [number, number]>} */
const arrows = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** @param {Game} game @returns {[number, number]} */
const middle = ({ sky }) => [sky.element.clientWidth / 2, sky.element.clientHeight / 2];

/** @param {Game} game @param {KeyboardEvent} event */
function steer({ sky, inspector }, { key, shiftKey }) {
  const [dx, dy] = arrows[key].map((way) => way * arrowPixels);
  if (shiftKey || inspector.diving) return sky.use((view) => view.orbit(dx, dy));
  inspector.following = false;
  return sky.use((view) => view.pan(dx, dy));
}

/** @param {Game} game */
function back({ panels, inspector }) {
  if (panels.current) panels.close();
  else if (inspector.diving) inspector.toggleDive();
  else inspector.clear();
}

/** @param {Game} game */
async function dive({ inspector }) {
  if (inspector.chosen?.kind !== "well") await inspector.nextWell();
  inspector.toggleDive();
}

/** @param {Game} game */
function toggleQuiet(game) {
  game.host.quiet = !game.host.quiet;
  game.announce(game.host.quiet ? "Quiet is on." : "Quiet is off.");
}

/** @type {Shortcut[]} */
export const shortcuts = [
  { keys: [" "], shown: "Space", does: "Play or pause", skyOnly: true, act: (game) => game.togglePlay() },
  {
    keys: [",", "."],
    shown: ", .",
    does: "A step back, or on",
    act: (game, { key }) => game.step(key === "." ? 1 : -1),
  },
  {
    keys: ["[", "]"],
    shown: "[ ]",
    does: "Slower, faster",
    act: (game, { key }) => game.changeSpeed(key === "]" ? 1 : -1),
  },
  { keys: ["s"], shown: "S", does: "Skip to the Nova", act: (game) => game.skipDataAge() },
  {
    keys: Object.keys(arrows).map((key) => key.toLowerCase()),
    shown: "Arrows",
    does: "Pan; with Shift, orbit",
    skyOnly: true,
    act: steer,
  },
  {
    keys: ["+", "=", "-"],
    shown: "+ −",
    does: "Zoom",
    act: (game, { key }) =>
      game.sky.use((view) => view.zoomAt(...middle(game), key === "-" ? 1 / zoomStep : zoomStep)),
  },
  { keys: ["h"], shown: "H", does: "The whole universe", act: (game) => game.inspector.goHome() },
  { keys: ["t"], shown: "T", does: "Sheet or torus", act: ({ sky }) => sky.setTorus(!sky.torus) },
  {
    keys: ["enter"],
    shown: "Enter",
    does: "Read what is in the middle",
    skyOnly: true,
    act: (game) => game.inspector.pickAt(...middle(game)),
  },
  { keys: ["w"], shown: "W", does: "The next well", act: (game) => game.inspector.nextWell() },
  {
    keys: ["f"],
    shown: "F",
    does: "The next state, planet or system",
    act: (game) => game.inspector.nextFind(),
  },
  { keys: ["d"], shown: "D", does: "Dive, or surface", act: dive },
  { keys: ["n"], shown: "N", does: "A new universe", act: (game) => game.openFresh() },
  { keys: ["q"], shown: "Q", does: "Quiet", act: toggleQuiet },
  { keys: ["u"], shown: "U", does: "The Universe panel", act: (game) => game.panels.toggle("universe") },
  { keys: ["c"], shown: "C", does: "The Collection", act: (game) => game.panels.toggle("collection") },
  { keys: ["?"], shown: "?", does: "The guide", act: (game) => game.panels.toggle("guide") },
  { keys: ["escape"], shown: "Esc", does: "Close, surface, or let go", act: back },
];

/** @param {Event} event */
export function isTyping(event) {
  const [target] = event.composedPath();
  return (
    target instanceof Element && target.matches("textarea, select, input:not([type=range], [type=checkbox])")
  );
}

/** Keys work only while the focus is in the element, or nowhere on a page that it fills. @param {Game} game */
export function listenToKeys(game) {
  /** @param {KeyboardEvent} event */
  function press(event) {
    const typing = isTyping(event);
    // The host sees only the element, not a text field, and would take the typing for its own shortcuts.
    if (typing && event.key.length === 1) event.stopPropagation();
    const commanding =
      (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    const busy = typing || game.panels.current === "painter";
    if (!game.enabled || event.defaultPrevented || commanding || (busy && event.key !== "Escape")) return;

    const shortcut = shortcuts.find(({ keys }) => keys.includes(event.key?.toLowerCase()));
    const onSky = event.target === game.sky.element || event.target === document.body;
    if (!shortcut || (shortcut.skyOnly && !onSky)) return;
    event.preventDefault();
    event.stopPropagation();
    game.attempt(() => shortcut.act(game, event));
  }

  game.stage.addEventListener("keydown", press);
  game.whileConnected((signal) => {
    addEventListener(
      "keydown",
      (event) => game.host.fullpage && event.target === document.body && press(event),
      { signal },
    );
  });
}
