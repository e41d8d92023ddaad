import { writeLink } from "../address/link.js";
import { actions, button, field, section, toggle } from "../game/widgets.js";
import { h } from "../support/dom.js";
import { saveFile } from "../support/files.js";

/** @import { Game } from "../game/game.js" */

export { default as css } from "../../css/panels.css";
export const title = "Share";

/** Written by the browser, so that any seed stays text. @param {Game} game */
function embedCode({ session }) {
  const inert = document.implementation.createHTMLDocument();
  const [script, element] = [inert.createElement("script"), inert.createElement("null-well")];
  script.setAttribute("type", "module");
  script.setAttribute("src", new URL("nullwell.js", session.home).href);
  for (const [name, value] of Object.entries(session.wish)) {
    if (value !== null && value !== undefined) element.setAttribute(name, String(value));
  }
  return `${script.outerHTML}\n${element.outerHTML}`;
}

/** @param {Game} game @param {string} label @param {HTMLInputElement | HTMLTextAreaElement} source @param {"primary"} [kind] */
function copyButton(game, label, source, kind) {
  const copy = async () => {
    source.select();
    try {
      await navigator.clipboard.writeText(source.value);
      made.textContent = "Copied";
    } catch {
      made.textContent = "Selected: copy it by hand";
    }
    game.announce(made.textContent);
  };
  const made = button(label, copy, kind);
  made.addEventListener("blur", () => made.replaceChildren(label));
  return made;
}

/** @param {Game} game @param {string} ending */
function fileName({ run: { address, status } }, ending) {
  const seed = address.seed.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 40);
  return `nullwell-${seed}-${status.moment}.${ending}`;
}

/** @param {Game} game */
function savers(game) {
  /** @param {string} label @param {string} ending @param {string} type @param {() => Promise<BlobPart | undefined>} make */
  const saver = (label, ending, type, make) =>
    button(label, () =>
      game.attempt(async () => {
        const content = await make();
        if (content) saveFile(fileName(game, ending), content, type);
      }),
    );
  return actions(
    saver("Picture", "png", "image/png", async () => game.sky.use((view) => view.picture())),
    saver("Field as RLE", "rle", "text/plain", () => game.transport.ask("fieldRle")),
    saver("Run record", "json", "application/json", async () =>
      JSON.stringify(await game.transport.ask("record")),
    ),
  );
}

/** @param {Game} game @param {AbortSignal} closed */
export async function build(game, closed) {
  const { session, run } = game;
  const link = h("input", { readonly: true });
  const code = h("textarea", { readonly: true, rows: 5, class: "code" }, embedCode(game));
  const start = await writeLink(session.home, { ...session.wish, physics: run.physics });
  let atMoment = false;

  const update = () => {
    const href = atMoment ? `${start}&moment=${game.transport.moment}` : start;
    if (link.value !== href) link.value = href;
  };
  game.onTick(update, closed);
  const chooseMoment = (/** @type {boolean} */ on) => {
    atMoment = on;
    if (on) game.host.paused = true;
    update();
  };
  // Closing the system's sheet rejects too, and is no fault.
  const send = () => navigator.share({ title: "A universe in Nullwell", url: link.value }).catch(() => {});

  return [
    field("Link", link),
    toggle("Open at this moment", false, chooseMoment),
    actions(copyButton(game, "Copy link", link, "primary"), "share" in navigator && button("Send…", send)),
    section("Save", savers(game)),
    section("On your own site", field("Embed code", code), actions(copyButton(game, "Copy code", code))),
  ];
}
