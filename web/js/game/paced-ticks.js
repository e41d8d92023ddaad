import { Signal } from "../support/signal.js";

const gapMilliseconds = 200; // nobody reads a number faster, and each change costs a layout

/**
 * Tells of the player's new frames: a few times a second while time runs, and otherwise at once.
 * @param {import("../playback/player.js").Player} player
 */
export function pacedTicks(player) {
  const paced = new Signal();
  let untold = false;
  let toldAt = -Infinity;
  player.ticked.on(({ jumped }) => {
    untold = !jumped && player.playing;
    if (!untold) paced.emit();
  });
  player.drawn.on((now) => {
    if (!untold || (player.playing && now - toldAt < gapMilliseconds)) return;
    [untold, toldAt] = [false, now];
    paced.emit();
  });
  return paced;
}
