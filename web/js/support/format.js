const wholeNumbers = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const twoFigures = new Intl.NumberFormat("en", { maximumSignificantDigits: 2 });
const inWords = new Intl.NumberFormat("en", { notation: "compact", compactDisplay: "long" });
const superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** @param {number} value */
export const whole = (value) => wholeNumbers.format(value);

/** Such as "5.2 × 10⁻¹¹". @param {number} value */
export function scientific(value, decimals = 1) {
  const [digits, power] = value.toExponential(decimals).split("e");
  const raised = String(Number(power)).replace(/./g, (digit) => superscripts[Number(digit)] ?? "⁻");
  return `${digits} × 10${raised}`;
}

/** As many figures as a glance needs, at any size. @param {number} value */
export function figure(value) {
  const size = Math.abs(value);
  if (size !== 0 && (size < 1e-3 || size >= 1e9)) return scientific(value);
  return size >= 100 ? whole(value) : twoFigures.format(value);
}

/** Such as "1 cell" and "0.33 cells". @param {number} value @param {string} one @param {string} [many] */
export function amount(value, one, many = `${one}s`) {
  const number = figure(value);
  return `${number} ${number === "1" ? one : many}`;
}

/** @param {number} share of 1 */
export const percent = (share) => `${figure(100 * share)}%`;

/** @param {number} count */
export const suns = (count) => `${count < 1e6 ? whole(count) : inWords.format(count)} Suns`;

/** @param {number} gigayears */
export const years = (gigayears) =>
  gigayears < 0.9995 ? `${whole(gigayears * 1000)} million years` : `${gigayears.toFixed(1)} billion years`;

/** Joins the parts that are there. @param {(string | false | null | undefined)[]} parts */
export const dotted = (...parts) => parts.filter(Boolean).join(" · ");
