/** @import { Run } from "../simulation/run.js" */

/** @type {Record<string, string>} By an event's type, or a find's family. */
const labels = {
  nova: "Physical Nova",
  "first-star": "First star",
  "first-supernova": "First supernova",
  well: "First well",
  planet: "First planet",
  system: "First system",
  soliton: "First soliton",
  revival: "First revival",
  unclassified: "First unclassified state",
  rupture: "Rupture",
};

/** The firsts of a life that have come so far, and the two that are sure to. @param {Run} run */
export function firstsOf({ events, status }) {
  const moments = new Map([
    ["nova", status.novaMoment],
    ["rupture", status.lastMoment],
  ]);
  for (const event of events) {
    const kind = event.type === "find" ? event.find.family : event.type;
    if (kind in labels && !moments.has(kind)) moments.set(kind, event.moment);
  }
  return [...moments]
    .map(([kind, moment]) => ({ kind, moment, label: labels[kind] }))
    .sort((a, b) => a.moment - b.moment);
}
