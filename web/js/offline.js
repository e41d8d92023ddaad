// The page's side of service-worker.js.

/** @import { Session } from "./element/session.js" */

/** Registers the service worker once the sky is up, and offers each new release. @param {Session} session */
export function keepForOffline(session) {
  const once = new AbortController();
  session.player.drawn.on(() => {
    once.abort();
    // Where service workers are missing or refused, the page only goes without working offline.
    register(session).catch(() => {});
  }, once.signal);
}

/** @param {Session} session */
async function register(session) {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register("service-worker.js");

  const offerRelease = () => {
    const { waiting } = registration;
    if (!waiting || !serviceWorker.controller) return;
    const act = () => {
      serviceWorker.addEventListener("controllerchange", () => session.reload());
      waiting.postMessage("take over");
    };
    session.notices.show("release", "A new release of Nullwell is ready.", [{ label: "Update", act }]);
  };
  serviceWorker.onmessage = () =>
    session.notices.show("release", "Close Nullwell's other tabs, and it will update.");

  const watch = () => registration.installing?.addEventListener("statechange", offerRelease);
  registration.addEventListener("updatefound", watch);
  watch();
  offerRelease();
}
