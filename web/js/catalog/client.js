import { namedError } from "../support/errors.js";

const patienceMilliseconds = 60_000; // an answer waits for the server's replay
/** A wrong URL or a busy server may mend; any other refusal is final. */
const passingStatuses = [404, 405, 408, 429];

/** The server will never take this request. */
export const isFinal = (/** @type {Error} */ error) => error.name === "RefusedError";

/**
 * @param {string} catalog its URL @param {string} path @param {object} [body] makes it a POST
 * @returns {Promise<any>} An error has `retryAfter`, in seconds, if the server named a wait.
 */
export async function askCatalog(catalog, path, body) {
  const response = await fetch(`${catalog.replace(/\/+$/, "")}/${path}`, {
    ...(body && { method: "POST", body: JSON.stringify(body) }),
    credentials: "omit",
    referrerPolicy: "no-referrer",
    signal: AbortSignal.timeout(patienceMilliseconds),
  });
  if (response.ok) return response.json();
  const { status, headers } = response;
  const answer = await response.json().catch(() => null);
  const final = status < 500 && !passingStatuses.includes(status);
  const error = namedError(
    final ? "RefusedError" : "Error",
    String(answer?.error?.message ?? `HTTP ${status}`),
  );
  throw Object.assign(error, { retryAfter: Number(headers.get("Retry-After")) });
}
