// Keeps one whole release for working offline, and adds the headers that allow threads where the host cannot.

/** @type {{id: string, files: Record<string, string>}} each file's name and integrity hash, from the site builder */
// @ts-expect-error The bundler defines it.
const release = RELEASE;

// The project is checked against the DOM's types, which leave the service worker's out.
const worker = /** @type {any} */ (self);
/** @type {string} */
const scope = worker.registration.scope;
const cachePrefix = `nullwell ${scope} `;
const cacheName = cachePrefix + release.id;

/** A host that is half way through an upload fails the hashes, and the old release stays. */
async function download() {
  const requests = Object.entries(release.files).map(
    ([name, integrity]) => new Request(scope + name, { integrity, cache: "no-cache" }),
  );
  await (await caches.open(cacheName)).addAll(requests);
}

async function dropOtherReleases() {
  const names = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(names.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** Another open page would go on with old code and new files. @param {{postMessage: (message: string) => void}} asker */
async function takeOverIfAlone(asker) {
  /** @type {{url: string}[]} */
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(scope)).length > 1) asker.postMessage("other tabs are open");
  else await worker.skipWaiting();
}

/** @param {string} name */
async function serve(name) {
  const url = scope + name;
  const kept = (await caches.match(url, { cacheName })) ?? (await fetch(url));
  const headers = new Headers(kept.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return new Response(kept.body, { status: kept.status, headers });
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(download()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("message", (/** @type {any} */ event) =>
  event.waitUntil(takeOverIfAlone(event.source)),
);
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const [url] = event.request.url.split(/[?#]/);
  if (event.request.method !== "GET" || !url.startsWith(scope)) return;
  const name = url.slice(scope.length) || "index.html";
  if (Object.hasOwn(release.files, name)) event.respondWith(serve(name));
});
