// Errors cross from the worker as plain data, so they are told apart by name.

/** @param {string} name @param {string} message */
export const namedError = (name, message) => Object.assign(new Error(message), { name });

/** Its message names the cause, and is fit to show. @param {string} message */
export const inputError = (message) => namedError("InputError", message);

/** @param {unknown} thrown */
export const asError = (thrown) => (thrown instanceof Error ? thrown : new Error(String(thrown)));

/** Names the failure of an `import()`. @returns {never} */
export function downloadFailed() {
  throw namedError("ImportError", "Part of Nullwell could not be downloaded. Check your connection.");
}
