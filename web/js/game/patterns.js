import { largestPatternBytes } from "../address/link.js";
import { inputError } from "../support/errors.js";
import { isTyping } from "./keys.js";

/** @import { Game } from "./game.js" */

/** @param {File} file */
export async function readPattern(file) {
  if (file.size > largestPatternBytes)
    throw inputError(`${file.name} is over 8 MB, the most that a pattern may be.`);
  const text = await file.text().catch(() => Promise.reject(inputError(`${file.name} could not be read.`)));
  if (text.trim() === "") throw inputError(`${file.name} is empty.`);
  return text;
}

/** Starts a universe from a pattern that is dropped on the sky or pasted. @param {Game} game */
export function acceptPatterns(game) {
  const { stage, host } = game;

  /** @param {DataTransfer | null} data */
  function start(data) {
    const file = data?.files[0];
    const text = data?.getData("text/plain");
    if (!file && !text) return;
    const { seed, level, side } = game.run.address;
    game.attempt(async () =>
      game.visit({ seed, level, side, pattern: file ? await readPattern(file) : text }),
    );
  }

  /** @param {Event} event */
  const wanted = (event) => game.enabled && !isTyping(event) && game.panels.current !== "painter";

  stage.addEventListener("dragover", (event) => wanted(event) && event.preventDefault());
  stage.addEventListener("drop", (event) => {
    if (!wanted(event)) return;
    event.preventDefault();
    start(event.dataTransfer);
  });
  // Outside a text field, browsers send a paste to the document, not to what has the focus.
  const paste = (/** @type {ClipboardEvent} */ event) => {
    if (wanted(event) && (host.fullpage || game.root.activeElement)) start(event.clipboardData);
  };
  game.whileConnected((signal) => document.addEventListener("paste", paste, { signal }));
}
