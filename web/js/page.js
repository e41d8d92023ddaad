// What the page adds to its one element: the address in the URL, and working offline.

import { readLink, writeLink } from "./address/link.js";
import { freshSeed, handsomeSeed } from "./address/seeds.js";
import { defineElement } from "./element/null-well.js";
import { sessions } from "./element/session.js";
import { keepForOffline } from "./offline.js";
import { asError } from "./support/errors.js";

/** @import { Session } from "./element/session.js" */

const framed = self !== top;
const element = /** @type {HTMLElement} */ (document.querySelector("null-well"));
element.toggleAttribute("fullpage", !framed);
element.setAttribute("home", location.pathname + location.search);
defineElement();
const session = /** @type {Session} */ (sessions.get(element));

/** @type {object | null} the place that the URL last named */
let linked = null;

function seedForVisit() {
  try {
    const returning = localStorage.getItem("nullwell-visited") !== null;
    localStorage.setItem("nullwell-visited", "");
    return returning && !framed ? freshSeed() : handsomeSeed();
  } catch {
    return handsomeSeed();
  }
}

async function openLink() {
  try {
    const link = await readLink(location.hash);
    const moment = history.state?.moment ?? link.moment;
    const seed = link.seed ?? seedForVisit();
    // A link to a moment is a link to a picture, so it waits there.
    const place = { ...link, seed, moment, paused: link.moment !== null };
    linked = place;
    await session.open(place);
  } catch (error) {
    session.fail(asError(error));
  }
}

// A universe opened from within gets an entry in the history, so Back returns to the one before.
session.arrived.on(async ({ run, visit }) => {
  const { moment, find, physics } = visit;
  const keptMoment = history.state?.moment === undefined ? moment : null;
  const place = { ...session.wish, moment: keptMoment, find, physics: physics ?? run.physics };
  const link = await writeLink(location.href, place);
  if (run !== session.player.run) return;
  if (visit === linked || framed) history.replaceState(null, "", link);
  else history.pushState(null, "", link);
  document.title = `${run.address.seed} · Nullwell`;
});

session.openFirst = openLink;
addEventListener("hashchange", openLink);
if (!framed) keepForOffline(session);
