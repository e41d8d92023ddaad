import { collectionOf } from "../collection/entries.js";
import { collect, isStorageRefusing, storageRefused } from "../collection/store.js";
import { findsAmong } from "../finds/families.js";

/** @import { Find } from "../engine-types.js" */
/** @import { Game } from "./game.js" */

/** Puts every find into the Collection, whether or not its card opens. @param {Game} game */
export function keepFinds(game) {
  const keep = (/** @type {Find[]} */ finds) => finds.length > 0 && collect(collectionOf(game.run, finds));
  game.player.ticked.on(({ events }) => keep(findsAmong(events)));

  const warn = () =>
    game.session.notices.show(
      "storage",
      "This browser's storage is blocked or full, so new finds last only until the page closes. Export them to keep them.",
      [{ label: "Open the Collection", act: () => game.panels.open("collection") }],
    );
  game.whileConnected((until) => storageRefused.on(warn, until));
  if (isStorageRefusing()) warn();
  keep(game.run.finds);
}
