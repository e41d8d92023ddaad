/**
 * @typedef {object} Mirrored Each property is the attribute of the same name.
 * @property {string | null} seed any text; a handsome one is chosen if there is none
 * @property {number | null} level 1 to 256
 * @property {number | null} side a power of two from 8 to 1024
 * @property {number | null} spin
 * @property {string | null} rule B/S notation, or a name from the rule table
 * @property {string | null} pattern the text of an RLE or plaintext file
 * @property {number | null} moment where to start; `status.moment` is where it is now
 * @property {number | null} threads
 * @property {number | null} speed 1 plays a life in a minute
 * @property {boolean} paused
 * @property {boolean} quiet cards stay shut, and finds are still kept
 * @property {boolean} loop at the Rupture, go on into the final well's child
 * @property {boolean} fullpage take the wheel, touch and keys without waiting for focus
 * @property {string | null} controls "none" leaves only the sky
 * @property {string | null} loading "eager" starts before the element is in view
 * @property {string | null} poster the URL of a picture to show until the first frame
 * @property {string | null} catalog the URL of a shared catalog to send finds to
 * @property {string | null} home the URL of the Nullwell page that links should open
 */

const texts = ["seed", "rule", "pattern", "controls", "loading", "poster", "catalog", "home"];
const numbers = ["level", "side", "spin", "moment", "threads", "speed"];
const flags = ["paused", "quiet", "loop", "fullpage"];

export const attributeNames = [...texts, ...numbers, ...flags];

/** @param {Element} element @param {string} name @param {unknown} value */
export function setAttribute(element, name, value) {
  if (value === null || value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

// Servers that render a host's page import this module too, and have no HTMLElement.
export const MirroredElement = /** @type {new () => HTMLElement & Mirrored} */ (
  class extends (globalThis.HTMLElement ?? Object) {}
);

for (const name of attributeNames) {
  Object.defineProperty(MirroredElement.prototype, name, {
    /** @this {HTMLElement} */
    get() {
      const text = this.getAttribute(name);
      if (flags.includes(name)) return text !== null;
      return text !== null && numbers.includes(name) ? Number(text) : text;
    },
    /** @this {HTMLElement} @param {unknown} value */
    set(value) {
      if (flags.includes(name)) this.toggleAttribute(name, Boolean(value));
      else setAttribute(this, name, value);
    },
  });
}

/** Properties that a host set before the element was defined would hide the mirrors. @param {HTMLElement} element */
export function adoptEarlyProperties(element) {
  for (const [name, value] of Object.entries(element)) {
    if (!attributeNames.includes(name)) continue;
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}
