import { h } from "./dom.js";

const downloadMilliseconds = 60_000; // Safari reads the URL only after the visitor agrees

/** @param {string} name @param {BlobPart} content @param {string} type */
export function saveFile(name, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), downloadMilliseconds);
}

/** A button that asks for a file. @param {string} label @param {(file: File) => unknown} use @param {string} [accept] */
export function filePicker(label, use, accept) {
  const input = h("input", { type: "file", accept, hidden: true, "aria-label": label });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    input.value = ""; // so that the same file can be picked again
    if (file) use(file);
  });
  return [h("button", { type: "button", onclick: () => input.click() }, label), input];
}
