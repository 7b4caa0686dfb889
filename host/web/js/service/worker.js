// Keeps the game's page and the player for offline use, and gives them the headers that threads need
// and a static host may not send. The game's data is not its business, nor is any other page.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @type {{ folder: string, files: string[] }} `brinebox pack` fills this in. */
const PLAYER = JSON.parse(`{{player}}`);
/** How long a stored copy is kept waiting for the server, in milliseconds. */
const PATIENCE = 3000;

const { scope } = worker.registration;
const CACHE = `brinebox ${scope}`;
/** Each version of the player has a folder in here, which never changes. */
const PLAYERS = `${scope}brinebox-player/`;
const PAGES = [scope, `${scope}index.html`];
const CHANGING = [...PAGES, `${scope}brinebox.js`];

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherPlayers()));
worker.addEventListener("fetch", (event) => {
  const [url] = event.request.url.split(/[?#]/);
  // A game's own requests have no credentials, and must not get what was fetched with them.
  if (event.request.method !== "GET" || event.request.credentials === "omit") return;
  if (url.startsWith(PLAYERS)) event.respondWith(storedFirst(url).then(isolate));
  else if (CHANGING.includes(url)) event.respondWith(serverFirst(url, event.request));
});

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(PLAYER.files.map((name) => `${scope}${PLAYER.folder}/${name}`));
  // A host may serve the page under only one of its names.
  await Promise.allSettled(
    CHANGING.map((url) => cache.add(new Request(url, { cache: "no-cache" }))),
  );
  await worker.skipWaiting();
}

async function dropOtherPlayers() {
  const cache = await caches.open(CACHE);
  const current = `${scope}${PLAYER.folder}/`;
  for (const { url } of await cache.keys()) {
    if (url.startsWith(PLAYERS) && !url.startsWith(current)) await cache.delete(url);
  }
  await worker.clients.claim();
}

/** @param {string} url */
async function storedFirst(url) {
  return (await caches.match(url, { cacheName: CACHE, ignoreVary: true })) ?? fetch(url);
}

/**
 * @param {string} url
 * @param {Request} request
 */
async function serverFirst(url, request) {
  const cache = await caches.open(CACHE);
  const stored = await cache.match(url, { ignoreVary: true });
  const fetched = fetch(request, { cache: "no-cache" });
  const impatience = new Promise((resolve) => stored && setTimeout(resolve, PATIENCE));
  /** @type {Response | undefined} */
  const response = await Promise.race([fetched, impatience]).catch(() => {});
  if (stored && (!response || response.status >= 500)) return isolate(stored);
  if (!response?.ok) return fetched;
  // Another site may have taken this address, as happens with a port on localhost.
  if (PAGES.includes(url) && !(await response.clone().text()).includes("<brinebox-player")) {
    await Promise.all([worker.registration.unregister(), caches.delete(CACHE)]);
    return response;
  }
  await cache.put(url, response.clone()).catch(() => {});
  return isolate(response);
}

/** @param {Response} response */
function isolate(response) {
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return new Response(response.body, { status: response.status, headers });
}
