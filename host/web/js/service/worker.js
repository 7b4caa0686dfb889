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
const CURRENT = `${scope}${PLAYER.folder}/`;
const PAGES = [scope, `${scope}index.html`];
const CHANGING = [...PAGES, `${scope}brinebox.js`];
/** Tells the page what the server answered in its place. */
const STOOD_IN = "brinebox-stood-in";
/**
 * A query by which a person asks for what the server has now, be that a login page or another site.
 * It holds, as an entry in the cache, until the server has the game's page again.
 */
const SHOW_SERVER = "?brinebox=server";
/** Folders of the player that are stored only if the query in this script's own address names them. */
const OPTIONAL = ["gl", "replay", "touch"];

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherPlayers()));
worker.addEventListener("fetch", (event) => {
  const [url] = event.request.url.split(/[?#]/);
  // A game's own requests have no credentials, and must not get what was fetched with them.
  if (event.request.method !== "GET" || event.request.credentials === "omit") return;
  if (url.startsWith(PLAYERS)) event.respondWith(storedFirst(url).then((file) => isolate(file)));
  else if (CHANGING.includes(url)) event.respondWith(serverFirst(url, event.request));
});

async function install() {
  const cache = await caches.open(CACHE);
  const leftOut = OPTIONAL.filter((folder) => !new URLSearchParams(location.search).has(folder));
  const names = PLAYER.files.filter((name) => !leftOut.includes(name.split("/")[0]));
  const files = await Promise.all(names.map(fetchPlayerFile));
  await Promise.all(files.map(([url, response]) => cache.put(url, response)));
  // A host may serve the page under only one of its names.
  await Promise.allSettled(
    CHANGING.map(async (url) => {
      const response = await fetch(url, { cache: "no-cache" });
      if (await isOurs(url, response)) await keep(cache, url, response);
    }),
  );
  await worker.skipWaiting();
}

/**
 * @param {string} name
 * @returns {Promise<[string, Response]>}
 */
async function fetchPlayerFile(name) {
  const url = CURRENT + name;
  // The browser's own cache may have kept a captive portal's answer.
  for (const cache of /** @type {RequestCache[]} */ (["default", "reload"])) {
    const response = await fetch(url, { cache });
    const text = await response.clone().text();
    const isScript = /script/.test(response.headers.get("Content-Type") ?? "");
    // Core's module is in zlib's format, which starts so.
    const isRight = name.endsWith(".js") ? isScript && !/^\s*</.test(text) : text.startsWith("x");
    if (response.ok && isRight) return [url, response];
  }
  throw new Error(`the server did not send ${url}`);
}

/**
 * Whether it is the game's page or script, and not a login page or an error.
 * @param {string} url
 * @param {Response} response
 */
async function isOurs(url, response) {
  const mark = PAGES.includes(url) ? "<brinebox-player" : "brinebox-player/";
  return response.ok && (await response.clone().text()).includes(mark);
}

/** @param {Response | undefined} response */
async function playersNamedBy(response) {
  const names = (await response?.clone().text())?.matchAll(/brinebox-player\/([0-9a-f]+\/)/g);
  return [...(names ?? [])].map(([, folder]) => PLAYERS + folder);
}

/**
 * Stores a page or the script, unless it names another player: that one's worker stores both.
 * @param {Cache} cache
 * @param {string} url
 * @param {Response} response
 */
async function keep(cache, url, response) {
  const named = await playersNamedBy(response);
  if (named.every((folder) => folder === CURRENT)) await cache.put(url, response);
}

async function dropOtherPlayers() {
  const cache = await caches.open(CACHE);
  const used = [CURRENT];
  for (const url of CHANGING) {
    used.push(...(await playersNamedBy(await cache.match(url, { ignoreVary: true }))));
  }
  for (const { url } of await cache.keys()) {
    const isUsed = used.some((folder) => url.startsWith(folder));
    if (url.startsWith(PLAYERS) && !isUsed) await cache.delete(url);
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
  const asking = new AbortController();
  const { signal } = asking;
  // An answer that breaks off or stalls halfway is no answer.
  const fetched = fetch(request, { cache: "no-cache", signal }).then(async (response) => {
    await response.clone().arrayBuffer();
    return response;
  });
  const impatience = new Promise((resolve) => stored && setTimeout(resolve, PATIENCE));
  /** @type {Response | undefined} */
  const response = await Promise.race([fetched, impatience]).catch(() => {});
  if (!response) {
    // Left open, it would hold up the next request for the same URL.
    asking.abort();
    return stored ? isolate(stored) : fetched;
  }
  if (await isOurs(url, response)) {
    await Promise.allSettled([keep(cache, url, response.clone()), cache.delete(SHOW_SERVER)]);
    return isolate(response);
  }
  if (request.url.endsWith(SHOW_SERVER)) await cache.put(SHOW_SERVER, new Response());
  if (!stored || (await cache.match(SHOW_SERVER))) return response;
  if (response.type !== "opaqueredirect") {
    return isolate(stored, response.ok ? "with another page" : String(response.status));
  }
  const target = await fetch(url, { cache: "no-cache" }).catch(() => {});
  if (!target || !(await isOurs(url, target))) return isolate(stored, "with a redirect");
  // Some hosts send the page on to its folder's address less the slash, which is out of scope.
  if (`${target.url}/` !== scope) return response;
  await Promise.allSettled([keep(cache, url, target.clone()), cache.delete(SHOW_SERVER)]);
  return isolate(target);
}

/**
 * @param {Response} response
 * @param {string} [serversAnswer] if this stands in for one
 */
function isolate(response, serversAnswer) {
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  if (serversAnswer) headers.set("Server-Timing", `${STOOD_IN};desc="${serversAnswer}"`);
  return new Response(response.body, { status: response.status, headers });
}
