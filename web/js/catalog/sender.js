import { universeKey } from "../collection/entries.js";
import { findsAmong } from "../finds/families.js";
import { asError } from "../support/errors.js";
import { askCatalog, isFinal } from "./client.js";
import { dequeue, enqueue, nextBatch } from "./outbox.js";
import { verdicts } from "./verdicts.js";

/** @import { Session } from "../element/session.js" */
/** @import { Find } from "../engine-types.js" */
/** @import { Parcel } from "./outbox.js" */

const gatherSeconds = 1; // a scan brings many finds, and each request costs the server a replay
const retrySeconds = { first: 4, longest: 300 };
const mostFindsARequest = 256;

/** Sends each state found to the catalog that the host names, one request at a time. @param {Session} session */
export function sendFinds(session) {
  const { player } = session;
  let timer = 0;
  let sending = false;
  let wanted = false;
  let backoff = retrySeconds.first;

  /** @param {number} seconds */
  function sendIn(seconds) {
    wanted = true;
    if (!sending) timer ||= self.setTimeout(send, seconds * 1000);
  }

  async function send() {
    const { catalog } = session;
    timer = 0;
    wanted = false;
    if (!catalog || session.connection.aborted) return;
    sending = true;
    let wait = gatherSeconds;
    try {
      const batch = (await nextBatch(catalog)).slice(0, mostFindsARequest);
      wanted ||= batch.length > 0;
      if (batch.length > 0) await deliver(batch);
      backoff = retrySeconds.first;
    } catch (error) {
      wait = /** @type {{retryAfter?: number}} */ (error).retryAfter || backoff;
      backoff = Math.min(backoff * 2, retrySeconds.longest);
    }
    sending = false;
    if (wanted) sendIn(wait);
  }

  /** @param {Find[]} finds */
  function post(finds) {
    const { catalog } = session;
    if (!catalog || !player.run) return;
    const { physics, address } = player.run;
    for (const { frames, signature, moment } of finds) {
      if (!frames) continue;
      enqueue({ catalog, physics, address, signature, moment });
      sendIn(gatherSeconds);
    }
  }

  function sendNow() {
    clearTimeout(timer);
    timer = 0;
    sendIn(0);
  }

  /** @param {AbortSignal} signal */
  function connect(signal) {
    addEventListener("online", sendNow, { signal });
    sendIn(gatherSeconds);
  }

  player.ticked.on(({ events }) => post(findsAmong(events)));
  session.connected.on(connect);
  connect(session.connection);
  post(player.run?.finds ?? []);
}

/** Throws if it is worth trying again. @param {Parcel[]} batch of one universe */
async function deliver(batch) {
  const { catalog, physics, address } = batch[0];
  const finds = batch.map(({ signature, moment }) => ({ signature, moment }));
  const answer = await askCatalog(catalog, "v1/finds", { physics, address, finds }).catch((thrown) => {
    const error = asError(thrown);
    if (isFinal(error)) return { refusal: error.message };
    throw error;
  });
  for (const [index, parcel] of batch.entries()) {
    const { first, count } = "refusal" in answer ? {} : answer.finds[index];
    const verdict = "refusal" in answer ? answer : { first: first === true, count: Number(count) };
    verdicts.emit({ universe: universeKey(parcel), signature: parcel.signature, verdict });
    await dequeue(parcel);
  }
}
