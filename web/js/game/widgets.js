import { h } from "../support/dom.js";

/** @import { Child } from "../support/dom.js" */
/** @typedef {[label: string, value: string, note?: string]} Fact */

/** @param {string} label @param {() => unknown} onclick @param {"primary"} [kind] */
export const button = (label, onclick, kind) => h("button", { type: "button", class: kind, onclick }, label);

/** @param {Child[]} buttons */
export const actions = (...buttons) => h("div", { class: "actions" }, ...buttons);

/** @param {string} title @param {Child[]} children */
export const section = (title, ...children) => h("section", {}, h("h3", {}, title), ...children);

/** @param {string} text */
export const note = (text) => h("p", { class: "note" }, text);

/** @param {string} label @param {HTMLElement} input */
export const field = (label, input) => h("label", { class: "field" }, h("span", {}, label), input);

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => unknown} set */
export function toggle(label, checked, set) {
  const input = h("input", { type: "checkbox", role: "switch", checked });
  input.addEventListener("change", () => set(input.checked));
  return h("label", { class: "toggle" }, label, input);
}

/** Sets the F of "G_F" as a subscript. @param {string} text */
export const withSubscripts = (text) =>
  text.split(/_(\w)/).map((part, index) => (index % 2 === 1 ? h("sub", {}, part) : part));

/** @param {Fact[]} facts */
export const factList = (facts) =>
  h(
    "dl",
    { class: "facts" },
    ...facts.map(([label, value, aside]) =>
      h("div", {}, h("dt", {}, ...withSubscripts(label), aside && h("small", {}, aside)), h("dd", {}, value)),
    ),
  );

const pageLength = 24;

/** A long list, a page at a time. @template Item @param {Item[]} items @param {(item: Item) => Node} row */
export function pagedList(items, row) {
  const list = h("ul", { class: "rows" });
  const more = button("Show more", showPage);
  function showPage() {
    const shown = list.children.length;
    list.append(...items.slice(shown, shown + pageLength).map((item) => h("li", {}, row(item))));
    more.hidden = list.children.length === items.length;
    if (shown > 0) /** @type {HTMLElement | null} */ (list.children[shown].firstElementChild)?.focus();
  }
  showPage();
  return h("div", {}, list, more);
}
