/** @import { Game } from "./game.js" */
/** @typedef {{x: number, y: number}} Point */

const tapPixels = 8; // a press that moves further is a drag
const doubleTap = { milliseconds: 400, pixels: 32, zoom: 2 };
const wheelPixelsAnOctave = { wheel: 320, pinch: 70 }; // a touchpad's pinch comes as a wheel with Ctrl
const pixelsAWheelLine = 32;
const orbitPixelsARadian = 160;

/** @param {Point[]} points */
const middleOf = ([a, b = a]) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
/** @param {Point} a @param {Point} b */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
/** @param {Point[]} points */
const angleOf = ([a, b]) => Math.atan2(b.y - a.y, b.x - a.x);

/**
 * One pointer pans, or orbits with the right button or Shift. Two pinch, twist and tilt.
 * In a host's page the wheel and vertical swipes scroll the page until the sky has the focus.
 * @param {Game} game
 */
export function listenToGestures(game) {
  const { sky, inspector } = game;
  const { element } = sky;
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** @type {Point | null} where a press began, for as long as it may be a tap */
  let pressed = null;
  /** @type {(Point & {time: number, picked: Promise<void>}) | null} */
  let lastTap = null;

  /** @param {MouseEvent} event @returns {Point} */
  function locate({ clientX, clientY }) {
    const { left, top, width, height } = element.getBoundingClientRect();
    return {
      x: ((clientX - left) * element.clientWidth) / width,
      y: ((clientY - top) * element.clientHeight) / height,
    };
  }

  /** @param {Point} at @param {number} time */
  async function tap(at, time) {
    const before = lastTap;
    if (!before || time - before.time > doubleTap.milliseconds || distance(at, before) > doubleTap.pixels) {
      lastTap = { ...at, time, picked: game.attempt(() => inspector.pickAt(at.x, at.y)) };
      return;
    }
    lastTap = null;
    await before.picked;
    if (inspector.chosen?.kind === "well") inspector.toggleDive();
    else sky.use((view) => view.zoomAt(at.x, at.y, doubleTap.zoom));
  }

  /** @param {Point[]} before @param {Point[]} now @param {boolean} turning */
  function move(before, now, turning) {
    const [from, to] = [middleOf(before), middleOf(now)];
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    sky.use((view) => {
      if (now.length > 1) {
        const twist = angleOf(now) - angleOf(before);
        view.zoomAt(
          to.x,
          to.y,
          Math.max(distance(now[0], now[1]), 1) / Math.max(distance(before[0], before[1]), 1),
        );
        view.orbit(dx - orbitPixelsARadian * Math.atan2(Math.sin(twist), Math.cos(twist)), dy);
      } else if (turning || inspector.diving) view.orbit(dx, dy);
      else {
        inspector.following = false;
        view.pan(dx, dy);
      }
    });
  }

  element.addEventListener("pointerdown", (event) => {
    if (!game.enabled) return;
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, locate(event));
    pressed = pointers.size === 1 && event.button === 0 ? locate(event) : null;
  });
  element.addEventListener("pointermove", (event) => {
    if (!pointers.has(event.pointerId)) return;
    const at = locate(event);
    if (pressed && distance(at, pressed) < tapPixels) return;
    pressed = null;
    const before = [...pointers.values()];
    pointers.set(event.pointerId, at);
    move(before, [...pointers.values()], event.shiftKey || event.buttons > 1);
  });
  element.addEventListener("pointerup", (event) => {
    if (pointers.delete(event.pointerId) && pressed) tap(pressed, event.timeStamp);
    pressed = null;
  });
  element.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
  element.addEventListener("contextmenu", (event) => game.enabled && event.preventDefault());

  const zoom = (/** @type {WheelEvent} */ event) => {
    if (!game.enabled || !(game.host.fullpage || event.ctrlKey || game.root.activeElement === element))
      return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : pixelsAWheelLine);
    const { x, y } = locate(event);
    sky.use((view) =>
      view.zoomAt(x, y, 2 ** (-pixels / wheelPixelsAnOctave[event.ctrlKey ? "pinch" : "wheel"])),
    );
  };
  element.addEventListener("wheel", zoom, { passive: false });
  // Once the mouse has left, the wheel is the host's again.
  game.stage.addEventListener("pointerleave", ({ pointerType }) => {
    if (pointerType === "mouse" && !game.host.fullpage && !element.matches(":focus-visible")) element.blur();
  });
}
