import { amount, dotted, figure, whole } from "../support/format.js";

/** @import { Verdict } from "../catalog/verdicts.js" */
/** @import { Find } from "../engine-types.js" */

/** @type {Record<string, string>} */
const births = {
  direct: "A cloud of first gas collapsed all at once",
  stellar: "A dying star's core fell in",
  hoop: "A clump fell inside its own Schwarzschild radius",
};

/** Cells a flip. @param {Find} find */
export const speedOf = ({ velocity }) => Math.hypot(...velocity);

/** @param {number} well @param {number} planets */
export const systemFacts = (well, planets) => `Well ${well} holds ${planets} planets: a system`;

/** A find's facts in one line, without its name. @param {Find} find */
export function factsOf(find) {
  const { family, planet, system, well, period, cells } = find;
  if (family === "planet" && planet) {
    return `Matter bound to well ${planet.well} · orbit ${amount(planet.orbit, "cell")}, \
${amount(planet.mass, "cell")} of matter, spin ${figure(planet.spin)}, Hill radius ${amount(planet.hillRadius, "cell")}`;
  }
  if (family === "system" && system) return systemFacts(system.well, system.planets);
  if (family === "well" && well) {
    return dotted(
      births[well.cause],
      `well ${well.id}, ${amount(well.mass, "cell")}, spin ${figure(well.spin)}`,
    );
  }
  const speed = speedOf(find);
  const article = /^(8|11$|18$)/.test(String(period)) ? "an" : "a";
  return dotted(
    period > 0 && `${article} ${period}-flip beat`,
    speed > 0 && `moving ${amount(speed, "cell")} a flip`,
    `${whole(cells)} cells`,
  );
}

/** @param {Verdict} verdict */
export function verdictText(verdict) {
  if ("refusal" in verdict) return `Not in the catalog: ${verdict.refusal}`;
  return verdict.first ? "First ever found" : `In the catalog from ${amount(verdict.count, "universe")}`;
}
