import assert from "node:assert/strict";
import { isState, nullwell, parseLines, scratchPath, startCatalog } from "./cli-support.mjs";

/** What a page would send for the universe of a run record. */
export function submissionOf({ physics, seed, level, side, spin, rule, pattern, finds }) {
  return {
    physics,
    address: { seed, level, side, spin, rule, pattern },
    finds: finds
      .filter(isState)
      .map(({ signature, flip, step }) => ({ signature, moment: step ? 512 + step : flip })),
  };
}

export const submissionsOf = (...surveyArgs) =>
  parseLines(nullwell(["survey", ...surveyArgs]))
    .map(submissionOf)
    .filter(({ finds }) => finds.length > 0);

/** A catalog that is stopped when the test ends. */
export async function openCatalog(t, { database = scratchPath("catalog.db"), args = [] } = {}) {
  const { url, stop } = await startCatalog(database, ...args);
  t.after(() => stop("SIGKILL"));
  async function call(path, options) {
    const response = await fetch(`${url}/v1${path}`, options);
    assert.equal(response.headers.get("access-control-allow-origin"), "*");
    return { status: response.status, headers: response.headers, ...(await response.json()) };
  }
  const send = (body, headers) =>
    call("/finds", { method: "POST", headers, body: typeof body === "string" ? body : JSON.stringify(body) });

  /** Every entry of a paged list; `path` ends in a query. */
  async function all(path, name) {
    const entries = [];
    for (let after = ""; after !== null; ) {
      const page = await call(`${path}&after=${after}`);
      entries.push(...page[name]);
      after = page.next;
    }
    return entries;
  }
  return { url, database, stop, call, send, all };
}

export function assertError(answer, status, code, message = /./) {
  assert.deepEqual([answer.status, answer.error?.code], [status, code], answer.error?.message);
  assert.match(answer.error.message, message);
}
