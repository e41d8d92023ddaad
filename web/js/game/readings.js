// What the inspector says of each kind of thing.

import { factsOf } from "../finds/describe.js";
import { families, tierNames } from "../finds/families.js";
import { amount, dotted, figure, percent, suns } from "../support/format.js";

/** @import { Body, Find, Galaxy, Well } from "../engine-types.js" */
/** @import { Fact } from "./widgets.js" */
/** @typedef {{title: string, text?: string, facts: Fact[]}} Reading */

const causes = { direct: "by direct collapse", stellar: "from a dying star", hoop: "by the hoop test" };

/** @param {number} count */
const cells = (count) => amount(count, "cell");

/** @param {Well} well @returns {Reading} */
export const readWell = (well) => ({
  title: `◉ Well ${well.id}`,
  text: dotted(`Born ${causes[well.cause]}`, well.shine > 0.05 && "feeding"),
  facts: [
    ["Mass", suns(well.suns)],
    ["Spin", figure(well.spin)],
    ["Planets", String(well.planets)],
    ["Returned data", cells(well.returnedData)],
    ["Horizon", cells(well.horizon)],
    ["Capture radius", cells(well.captureRadius)],
  ],
});

/** @param {Body} body @returns {Reading} */
export function readPlanet({ mass, spin, planet }) {
  const { well = null, orbit = null, hillRadius = null } = planet ?? {};
  const orNone = (/** @type {number | null} */ length) => (length === null ? "none" : cells(length));
  return {
    title: "● A planet",
    text: well === null ? "No well binds it now" : `Matter bound to well ${well}`,
    facts: [
      ["Mass", cells(mass)],
      ["Spin", figure(spin)],
      ["Orbit", orNone(orbit)],
      ["Hill radius", orNone(hillRadius)],
    ],
  };
}

/** @param {Galaxy} galaxy @returns {Reading} */
export const readGalaxy = (galaxy) => ({
  title: "A galaxy",
  text: dotted(
    galaxy.metals === null ? "metals none yet" : `metals ${figure(galaxy.metals)} of the Sun's`,
    galaxy.heat,
  ),
  facts: [
    ["Mass", suns(galaxy.suns)],
    ["Spin", figure(galaxy.spin)],
    ["Gas", percent(galaxy.gas / galaxy.mass)],
    ["Stars", percent(galaxy.stars / galaxy.mass)],
    ["Radius", cells(galaxy.radius)],
    ["Wells", String(galaxy.wells.length)],
  ],
});

/** @param {Find} find @param {string} standing @param {boolean} gone @returns {Reading} */
export function readState(find, standing, gone) {
  const { icon, name, about, law } = families[find.family];
  return {
    title: `${icon} ${name}`,
    text: [about, law && `In the theory: ${law}.`, gone && "It is gone now.", standing && `${standing}.`]
      .filter(Boolean)
      .join(" "),
    facts: [
      [tierNames[find.tier], factsOf(find)],
      ["Found at", `flip ${find.flip}`],
    ],
  };
}
