import { shareAt } from "../playback/pace.js";
import { h, svg } from "../support/dom.js";
import { percent } from "../support/format.js";

/** @import { Status } from "../engine-types.js" */
/** @import { Run } from "../simulation/run.js" */

const box = { width: 100, height: 40, headroom: 2 };

/** @type {{name: string, value: (status: Status) => number, text: (value: number) => string}[]} */
const series = [
  {
    name: "Stars",
    value: ({ stars, matter }) => stars.mass / (matter.total || 1),
    text: (share) => `${percent(share)} of matter`,
  },
  {
    name: "Metals",
    value: ({ stars }) => stars.metalsOfSun,
    text: (share) => `${percent(share)} of solar`,
  },
  { name: "Wells", value: ({ wells }) => wells.count, text: String },
];

/** The matter age so far, from the Nova on the left to the Rupture on the right. @param {Run} run */
export function plots({ samples, status }) {
  const nova = shareAt(status.novaMoment, status);
  const past = [...samples.filter(({ moment }) => moment < status.moment), status].filter(
    ({ phase }) => phase !== "data",
  );
  const xs = past.map(({ moment }) => (box.width * (shareAt(moment, status) - nova)) / (1 - nova));

  const figures = series.map(({ name, value, text }) => {
    const highest = Math.max(...[...samples, status].map(value)) || 1;
    const line = past.map(
      (sample, index) =>
        `${xs[index]},${box.height - ((box.height - box.headroom) * value(sample)) / highest}`,
    );
    const area = past.length > 0 ? [`0,${box.height}`, ...line, `${xs.at(-1)},${box.height}`] : [];
    const chart = svg(
      "svg",
      { viewBox: `0 0 ${box.width} ${box.height}`, preserveAspectRatio: "none", "aria-hidden": "true" },
      svg("polygon", { points: area.join(" ") }),
      svg("polyline", { points: line.join(" ") }),
    );
    return h(
      "figure",
      { class: name.toLowerCase() },
      chart,
      h("figcaption", {}, h("b", {}, name), text(value(status))),
    );
  });
  return h("div", { class: "plots" }, ...figures);
}
