import { h, svg } from "../support/dom.js";

/** Strokes on a grid of 24. */
const paths = {
  play: "M8 5.5v13l10.5-6.5z",
  pause: "M8.5 5.5v13M15.5 5.5v13",
  step: "M7 6.5v11l8-5.5zM17.5 6.5v11",
  fresh:
    "M11 4c.6 4.8 2.2 6.4 7 7-4.8.6-6.4 2.2-7 7-.6-4.8-2.2-6.4-7-7 4.8-.6 6.4-2.2 7-7zM18.5 16.5v4M16.5 18.5h4",
  view: "M12 4l8.5 4.5L12 13 3.5 8.5zM3.5 12.5L12 17l8.5-4.5M3.5 16.25L12 20.75l8.5-4.5",
  universe:
    "M12 6.5a5.5 5.5 0 1 0 .01 0zM6.7 10.5C3.6 12.4 2 14.5 2.6 15.7c.8 1.7 5.7 1.3 10.8-1.1s8.8-5.6 8-7.3c-.5-1.1-2.7-1.3-5.6-.5",
  collection: "M4.5 4.5h6v6h-6zM13.5 4.5h6v6h-6zM4.5 13.5h6v6h-6zM16.5 13l3.5 3.5-3.5 3.5-3.5-3.5z",
  share: "M12 14.5V4M8.5 7.5L12 4l3.5 3.5M7.5 11h-2v9h13v-9h-2",
  guide: "M12 3.5a8.5 8.5 0 1 0 .01 0zM9.6 9.8c.2-3 4.8-3 4.8 0 0 1.9-2.4 1.8-2.4 3.7M12 16.5v.01",
  more: "M5.5 12h.01M12 12h.01M18.5 12h.01",
  close: "M7 7l10 10M17 7L7 17",
};

/** @typedef {keyof typeof paths} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  svg(
    "svg",
    { class: `icon ${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: paths[name] }),
  );

/** @param {IconName} name @param {string} label @param {() => unknown} onclick */
export const iconButton = (name, label, onclick) =>
  h("button", { type: "button", class: "round", "aria-label": label, title: label, onclick }, icon(name));
