// The service worker of a site with offline play. It asks the network first for everything, so it
// never shows a stale game, and keeps the last good copy of each file for when there is no answer.

/**
 * Written above this script by the build: the files to store at once, and the names of this
 * build's hashed files and dictionaries.
 * @type {{ shell: string[], hashed: string[] }}
 */
const build = /** @type {any} */ (self).guessworkBuild;

/** @type {any} The worker's own types are not in the DOM library. */
const worker = self;

/** @type {string} */
const scope = worker.registration.scope;

/** Several games can share an origin, as they do on GitHub Pages, so each has its own cache. */
const CACHE = `guesswork ${scope}`;

/** How long a poor connection may take before a stored copy is used. */
const PATIENCE_MS = 3000;

/** @param {string} url */
const storedAt = (url) => caches.match(url, { cacheName: CACHE, ignoreVary: true });

/** @param {string[]} urls */
async function store(urls) {
  const cache = await caches.open(CACHE);
  await cache.addAll(urls.map((url) => new Request(url, { cache: "no-cache" })));
}

/**
 * The entries of a list in date order that hold now or later. Each ends at the next one of its length.
 * @template {{ from?: string, length?: number }} Entry
 * @param {Entry[]} entries
 */
function stillToRun(entries) {
  // It is yesterday somewhere.
  const yesterday = new Date(Date.now() - 86_400_000).toISOString().slice(0, 10);
  return entries.filter(({ length }, i) => !entries.slice(i + 1).some((later) => later.length === length && (later.from ?? "") <= yesterday));
}

/** Stores the dictionaries of today and of every day to come. */
async function storeComingDays() {
  /** @type {import("./ui/download.js").Catalog} */
  const { days, index, editions } = await /** @type {Response} */ (await storedAt("guesswork.json")).json();
  const lengths = stillToRun(days).flatMap((period) => period.lengths);
  const ids = stillToRun(index).flatMap(({ length, id }) => (lengths.includes(length) ? id : []));
  const bundles = editions.filter(({ id }) => ids.includes(id)).map(({ bundle }) => bundle);
  const held = await Promise.all(bundles.map(storedAt));
  await store(bundles.filter((_, i) => !held[i]));
}

/** Drops what earlier builds stored, but for the dictionaries and assets that are still published. */
async function prune() {
  const cache = await caches.open(CACHE);
  const current = new Set([...build.shell, ...build.hashed].map((url) => new URL(url, scope).href));
  const stale = (await cache.keys()).filter((request) => !current.has(request.url));
  await Promise.all(stale.map((request) => cache.delete(request)));
}

/**
 * One name for all the addresses of a file.
 * @param {string} url
 */
function keyOf(url) {
  return url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
}

/**
 * Fetches a file, and keeps the worker alive until a good answer is stored.
 * @param {Request} request
 * @param {{ waitUntil: (work: Promise<unknown>) => void }} event
 */
function fetchAndStore(request, event) {
  const fetched = fetch(request);
  const storing = fetched.then(async (response) => {
    if (response.status !== 200 || response.redirected) return;
    const copy = response.clone();
    await (await caches.open(CACHE)).put(keyOf(request.url), copy);
  });
  // A full disk must not stop the page from loading.
  event.waitUntil(storing.catch(() => {}));
  return fetched;
}

/** The stored copy, or else the way to a stored page whose address lacks its final slash. @param {Request} request */
async function storedFor({ url, mode }) {
  const stored = await storedAt(keyOf(url));
  if (stored || mode !== "navigate" || !(await storedAt(`${keyOf(url)}/`))) return stored;
  return Response.redirect(url.replace(/(?=[?#])|$/, "/"));
}

/**
 * @param {Request} request
 * @param {Promise<Response>} fetched
 */
async function respond(request, fetched) {
  const stored = await storedFor(request);
  if (!stored) return fetched;
  // A page that a redeploy removed is gone, but an open page may still need an old hashed file.
  const lowestFailure = request.url.startsWith(`${scope}hashed/`) ? 400 : 500;
  return Promise.race([
    fetched.then(
      (response) => (response.status < lowestFailure ? response : stored),
      () => stored,
    ),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, stored)),
  ]);
}

worker.addEventListener("install", (/** @type {any} */ event) => {
  event.waitUntil(store(build.shell).then(storeComingDays).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (/** @type {any} */ event) => {
  event.waitUntil(prune().then(() => worker.clients.claim()));
});

// A page names the files that it fetched before this worker was there to see them.
worker.addEventListener("message", (/** @type {any} */ event) => {
  const known = build.hashed.some((url) => new URL(url, scope).href === event.data);
  if (known) fetchAndStore(new Request(event.data), event);
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(scope) && request.cache !== "no-store") {
    event.respondWith(respond(request, fetchAndStore(request, event)));
  }
});
