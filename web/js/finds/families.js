/**
 * @typedef {object} Family
 * @property {string} name
 * @property {string} icon
 * @property {number} tier its least
 * @property {string} about
 * @property {string} [law] where Binary Pulse Theory ties it in
 */

export const tierNames = ["", "Common", "Uncommon", "Rare", "Epic", "Legendary"];

/** @type {Record<string, Family>} */
export const stateFamilies = {
  pulse: { name: "Plain pulse", icon: "◇", tier: 1, about: "A small island that stays put and only beats." },
  glass: { name: "Glass", icon: "▨", tier: 1, about: "A large region, frozen in disorder." },
  wall: {
    name: "Domain wall",
    icon: "◧",
    tier: 1,
    about: "The border of two regions that beat out of step.",
  },
  condensate: { name: "Condensate", icon: "◆", tier: 2, about: "A solid region that beats as one." },
  breather: {
    name: "Breather",
    icon: "◎",
    tier: 2,
    about: "A shape that swells and shrinks every two flips.",
  },
  "time-crystal": {
    name: "Time crystal",
    icon: "⧖",
    tier: 2,
    about: "A shape with a slower beat of its own.",
  },
  rotor: { name: "Rotor", icon: "✣", tier: 3, about: "A shape that turns half round in half a beat." },
  stripes: { name: "Stripes", icon: "▥", tier: 3, about: "A region that repeats in one direction." },
  crystal: { name: "Crystal", icon: "▦", tier: 3, about: "A region that repeats along rows and columns." },
  wave: { name: "Wave", icon: "≈", tier: 3, about: "A broad front that travels one way." },
  soliton: {
    name: "Soliton",
    icon: "➶",
    tier: 4,
    about: "A small shape that keeps its form as it glides.",
    law: "Data Funnel Return Law (ch 3 Part 3.9)",
  },
  revival: {
    name: "Revival",
    icon: "↻",
    tier: 5,
    about: "The whole field comes back to a state that it held before.",
    law: "Return to Bifurcation as a loop (ch 3)",
  },
  unclassified: {
    name: "Unclassified state",
    icon: "✶",
    tier: 5,
    about:
      "Ordered, yet always changing, and a match for none of the twelve known states. No find is rarer. \
Whether physics has anything like it is an open question, so its pattern is kept for study.",
    law: "not yet in the book",
  },
};

/** @type {Record<string, Pick<Family, "name" | "icon"> & Partial<Family> & {counted: string}>} */
export const matterFamilies = {
  planet: { name: "A planet", icon: "●", counted: "planets" },
  system: { name: "A system", icon: "☉", counted: "systems" },
  well: { name: "A well is born", icon: "◉", counted: "wells born of matter" },
};

export const families = { ...stateFamilies, ...matterFamilies };

/** @param {import("../engine-types.js").UniverseEvent[]} events */
export const findsAmong = (events) => events.flatMap((event) => (event.type === "find" ? [event.find] : []));
