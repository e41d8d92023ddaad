import { exportCollection, importCollection } from "../collection/exchange.js";
import { collect, isStorageRefusing, readCollection } from "../collection/store.js";
import { findsAmong, stateFamilies } from "../finds/families.js";
import { actions, button, note, section } from "../game/widgets.js";
import { fill, h, setText } from "../support/dom.js";
import { filePicker, saveFile } from "../support/files.js";
import { amount, whole } from "../support/format.js";
import { catalogBrowser } from "./catalog.js";
import { shelves } from "./shelves.js";

/** @import { Game } from "../game/game.js" */

export { default as css } from "../../css/panels.css";
export const title = "Collection";

/** @param {Game} game @param {AbortSignal} closed */
export async function build(game, closed) {
  const summary = h("p");
  const lists = h("div", { class: "shelves" });
  const outcome = h("p", { class: "note", role: "status" });
  // The lists hold still under the reader's finger, and change only when asked.
  const news = button("Show new finds", () => {
    game.panels.element.focus();
    show();
  });

  async function show() {
    news.hidden = true;
    const { matter, states, counts } = shelves(game, await readCollection());
    const familyCount = Object.keys(stateFamilies).length;
    setText(
      summary,
      `${whole(counts.species)} species, from ${counts.families} of the ${familyCount} families.`,
    );
    fill(lists, section("States", ...states), section("Matter", ...matter));
  }

  async function exportFile() {
    saveFile("nullwell-collection.json", exportCollection(await readCollection()), "application/json");
  }

  /** @param {File} file */
  async function importFile(file) {
    setText(outcome, "");
    const added = await importCollection(file);
    await collect(added);
    await show();
    const kept = isStorageRefusing() ? " Storage is blocked or full, so keep the file." : "";
    setText(
      outcome,
      `Merged the finds of ${amount(added.universes.size, "universe")} from ${file.name}.${kept}`,
    );
  }

  game.player.ticked.on(
    ({ events }) => findsAmong(events).length > 0 && news.removeAttribute("hidden"),
    closed,
  );
  await show();
  const { catalog } = game.session;
  return [
    h("div", { class: "lead" }, summary, news),
    lists,
    catalog && catalogBrowser(game, catalog),
    section(
      "Keep it safe",
      note("The Collection lives in this browser. Importing a file merges it with what is here."),
      actions(
        button("Export", () => game.attempt(exportFile)),
        ...filePicker("Import…", (file) => game.attempt(() => importFile(file)), ".json,application/json"),
      ),
      outcome,
    ),
  ];
}
