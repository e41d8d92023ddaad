import { momentAt, shareAt } from "../playback/pace.js";
import { fill, h, setText } from "../support/dom.js";
import { clamp } from "../support/numbers.js";
import { firstsOf } from "./firsts.js";
import { ageText } from "./hud.js";

/** @import { Game } from "./game.js" */

const nearMark = 0.012; // of the track: closer than this, the tip names the mark

/** The life as a slider. The thumb shows where the visitor wants to be, and the fill where the engine is. @param {Game} game */
export function createTimeline(game) {
  const slider = h("input", { type: "range", min: 0, max: 100, step: "any", "aria-label": "Timeline" });
  const marks = h("div", { class: "marks", "aria-hidden": "true" });
  const played = h("div", { class: "played" });
  const seen = h("div", { class: "seen" });
  const tip = h("div", { class: "tip plate", hidden: true });
  const track = h("div", { class: "track" }, seen, played, marks, tip);
  /** @type {ReturnType<typeof firstsOf>} */
  let firsts = [];
  /** @type {number | null} the share of the track under the pointer */
  let pointed = null;
  let dragging = false;

  /** @param {number} share */
  function nameAt(share) {
    const { status } = game.run;
    const gap = (/** @type {{moment: number}} */ { moment }) => Math.abs(shareAt(moment, status) - share);
    const [nearest] = firsts.toSorted((a, b) => gap(a) - gap(b));
    if (gap(nearest) < nearMark) return nearest.label;
    const moment = momentAt(share, status);
    const { novaMoment, lastMoment } = status;
    return moment < novaMoment
      ? `Flip ${moment}`
      : `Step ${moment - novaMoment} of ${lastMoment - novaMoment}`;
  }

  function showTip() {
    const { target } = game.transport;
    const share = target === null ? pointed : shareAt(target, game.run.status);
    const replaying = target !== null && Math.abs(target - game.run.status.moment) > 1;
    tip.hidden = share === null || (pointed === null && !replaying);
    if (share === null) return;
    setText(
      tip,
      replaying && !dragging ? `Replaying, ${Math.floor(100 * game.transport.progress)}%` : nameAt(share),
    );
    tip.style.left = `${100 * share}%`;
  }

  function markFirsts() {
    firsts = firstsOf(game.run);
    const ticks = firsts.map(({ kind, moment }) => {
      const tick = h("i", { "data-first": kind });
      tick.style.left = `${100 * shareAt(moment, game.run.status)}%`;
      return tick;
    });
    fill(marks, ...ticks);
  }

  function update() {
    const { status, furthest } = game.run;
    if (!dragging) slider.valueAsNumber = 100 * shareAt(game.transport.moment, status);
    slider.ariaValueText = ageText(status);
    played.style.scale = `${shareAt(status.moment, status)} 1`;
    seen.style.scale = `${shareAt(Math.max(furthest, 0), status)} 1`;
    showTip();
  }

  /** @param {boolean} now */
  function setDragging(now) {
    dragging = now;
    game.player.hold("dragged", now);
    if (!now) game.panels.summarise();
  }

  /** @param {PointerEvent} event */
  function point({ type, clientX }) {
    const { left, width } = track.getBoundingClientRect();
    pointed = type === "pointermove" ? clamp((clientX - left) / width, 0, 1) : null;
    showTip();
  }

  slider.addEventListener("input", () => {
    const { moment } = game.transport;
    const share = slider.valueAsNumber / 100;
    const wanted = momentAt(share, game.run.status);
    // A key press moves at least one step, or the thumb would spring back.
    const nudge = dragging ? 0 : Math.sign(share - shareAt(moment, game.run.status));
    game.transport.seek(wanted === moment ? moment + nudge : wanted);
    showTip();
  });
  slider.addEventListener("pointerdown", () => {
    const drag = new AbortController();
    const release = () => {
      drag.abort();
      setDragging(false);
    };
    for (const type of ["pointerup", "pointercancel", "blur"])
      addEventListener(type, release, { signal: drag.signal });
    setDragging(true);
  });
  slider.addEventListener("pointermove", point);
  slider.addEventListener("pointerleave", point);

  game.player.opened.on(markFirsts);
  game.player.ticked.on(({ events }) => events.length > 0 && markFirsts());
  markFirsts();
  game.onTick(update);
  return h("div", { class: "timeline", part: "timeline" }, track, slider);
}
