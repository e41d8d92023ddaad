import { findsAmong } from "../finds/families.js";
import { assign, fill, h, setText } from "../support/dom.js";
import { icon, iconButton } from "./icons.js";
import { createTimeline } from "./timeline.js";
import { button } from "./widgets.js";

/** @import { Game } from "./game.js" */
/** @import { IconName } from "./icons.js" */

/** @type {Record<number, string>} */
const fractions = { 0.25: "¼", 0.5: "½" };

/** The controls along the bottom, all within a thumb's reach. @param {Game} game */
export function createDock(game) {
  const tools = createTools(game);
  const more = iconButton("more", "More", () => {
    more.ariaExpanded = String(tools.classList.toggle("shown"));
  });
  assign(more, { class: "round more", "aria-expanded": "false" });
  const step = iconButton("step", "Step", () => game.step(1));
  step.classList.add("step");
  const time = h(
    "div",
    { class: "time" },
    createPlay(game),
    step,
    createTimeline(game),
    createSpeed(game),
    more,
  );
  const dock = h(
    "div",
    { class: "dock plate", part: "dock", role: "group", "aria-label": "Controls" },
    time,
    tools,
  );
  return h("div", { class: "bottom" }, createPrompt(game), dock);
}

/** @param {Game} game */
function createPlay(game) {
  const play = iconButton("pause", "Pause", () => game.togglePlay());
  const update = () => {
    const ended = game.run.status.phase === "ended";
    const label = ended ? "Play again" : game.host.paused ? "Play" : "Pause";
    if (play.ariaLabel === label) return;
    fill(assign(play, { "aria-label": label, title: label }), icon(label === "Pause" ? "pause" : "play"));
  };
  game.onTick(update);
  game.onAttributes(update);
  return play;
}

/** @param {Game} game */
function createSpeed(game) {
  const cycle = () => {
    const before = game.player.speed;
    game.changeSpeed(1);
    if (game.player.speed === before) game.host.speed = 0.25;
  };
  const speed = h("button", { type: "button", class: "round speed", title: "Speed", onclick: cycle });
  game.onAttributes(() => {
    const text = `${fractions[game.player.speed] ?? game.player.speed}×`;
    setText(assign(speed, { "aria-label": `Speed ${text}` }), text);
  });
  return speed;
}

/** The one thing most worth doing next, if there is one. @param {Game} game */
function createPrompt(game) {
  const prompt = button("", () =>
    game.run.status.phase === "data" ? game.skipDataAge() : game.panels.open("rupture"),
  );
  prompt.className = "prompt plate";
  const update = () => {
    const { phase } = game.run.status;
    const hidden = phase === "matter" || game.panels.current !== null;
    if (hidden && !prompt.hidden) game.releaseFocus(prompt);
    if (prompt.hidden !== hidden) prompt.hidden = hidden;
    setText(prompt, phase === "data" ? "Skip to the Nova" : "Enter a child universe");
  };
  game.onTick(update);
  game.panels.changed.on(update);
  return prompt;
}

/** @param {Game} game */
function createTools(game) {
  /** @param {IconName} name @param {string} label @param {() => unknown} onclick */
  const tool = (name, label, onclick, title = label) =>
    h("button", { type: "button", class: "tool", title, onclick }, icon(name), h("span", {}, label));

  /** @param {"view" | "universe" | "collection" | "share" | "guide"} name @param {string} label */
  const opener = (name, label) => {
    const made = tool(name, label, () => game.panels.toggle(name));
    made.ariaExpanded = "false";
    game.panels.changed.on(() => assign(made, { "aria-expanded": String(game.panels.current === name) }));
    return made;
  };

  const collection = opener("collection", "Collection");
  game.player.ticked.on(({ events }) => findsAmong(events).length > 0 && collection.classList.add("news"));
  collection.addEventListener("click", () => collection.classList.remove("news"));

  return h(
    "div",
    { class: "tools" },
    tool("fresh", "New", () => game.openFresh(), "New universe"),
    opener("universe", "Universe"),
    opener("view", "View"),
    collection,
    opener("share", "Share"),
    opener("guide", "Guide"),
  );
}
