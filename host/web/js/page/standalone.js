/** @import { BrineboxPlayer } from "./element.js" */

const SERVICE_WORKER = "brinebox-service-worker.js";
/** As in the service worker. */
const [STOOD_IN, SHOW_SERVER] = ["brinebox-stood-in", "?brinebox=server"];
const RELOADED = "brinebox reloaded for isolation";
/** In milliseconds. A game's first seconds need the link and the processor most. */
const INSTALL_DELAY = 3000;
/** The player's folders that are stored only if they are asked for, each with its file. */
const OPTIONAL = { gl: "gl/main.js", replay: "replay/core.bin", touch: "touch/controls.js" };

/** @type {Set<keyof typeof OPTIONAL>} those that this page has a use for */
const kept = new Set();

/**
 * For a page that is the game's own: it gets the game's title, output and keyboard, works offline,
 * and becomes cross-origin isolated if the game needs that.
 * @param {BrineboxPlayer} player
 * @param {AbortSignal} signal
 * @returns {{ keep: () => Promise<boolean>, keepFolder: (folder: keyof typeof OPTIONAL) => void, serversAnswer?: string, offers: Record<string, () => void> }}
 *   a way to be sure that the page is stored, and to add an optional folder to it; and if it stands
 *   in for another answer, what that was and a button that shows it
 */
export function takeOverPage(player, signal) {
  /** @type {(type: string, listener: (event: CustomEvent) => void) => void} */
  const on = (type, listener) =>
    player.addEventListener(type, /** @type {EventListener} */ (listener), { signal });

  on("title", ({ detail }) => (document.title = detail.title));
  on("output", ({ detail: { stream, text } }) => {
    if (stream === "stdout") console.log(text);
    else console.warn(stream === "player" ? `brinebox: ${text}` : text);
  });
  let isInstalling = false;
  const startInstalling = () => {
    if (!isInstalling && !signal.aborted) install();
    isInstalling = true;
  };
  on("exit", startInstalling);
  on("start", () => {
    player.focus();
    setTimeout(startInstalling, INSTALL_DELAY);
    if (history.state === RELOADED) history.replaceState(null, "");
  });
  on("error", (event) => {
    // Only a top-level page can be isolated by its own headers.
    const mayHelp = event.detail.kind === "isolation" && top === self && !crossOriginIsolated;
    if (mayHelp && history.state !== RELOADED) {
      event.preventDefault();
      history.replaceState(RELOADED, "");
      install().then(() => location.reload());
    } else {
      console.error(`brinebox: ${event.detail.message} ${event.detail.detail}`);
    }
  });

  const [load] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const serversAnswer = load?.serverTiming?.find(({ name }) => name === STOOD_IN)?.description;
  const offers = { "See its page": () => location.assign(SHOW_SERVER) };
  const keepFolder = (/** @type {keyof typeof OPTIONAL} */ folder) => {
    if (kept.has(folder)) return;
    kept.add(folder);
    if (isInstalling) install();
  };
  const keepNow = () => {
    isInstalling = true;
    return keep();
  };
  return { keep: keepNow, keepFolder, serversAnswer, offers: serversAnswer ? offers : {} };
}

/** Says whether this page will load offline, having tried to make it so. */
async function keep() {
  // An attempt that was under way may have met an outage that is over now.
  for (const attempt of [install, install]) {
    await attempt();
    if (await isStored().catch(() => false)) return true;
  }
  return false;
}

async function isStored() {
  const { active, scope } = (await navigator.serviceWorker.getRegistration()) ?? {};
  const options = { cacheName: `brinebox ${scope}`, ignoreVary: true, ignoreSearch: true };
  const scripts = [
    import.meta.url,
    ...[...kept].map((it) => import.meta.resolve(`../${OPTIONAL[it]}`)),
  ];
  const needed = [location.href, ...scripts].map((url) => caches.match(url, options));
  return Boolean(active) && (await Promise.all(needed)).every(Boolean);
}

/** Ends once this player is stored and a service worker is active, or that cannot be. */
async function install() {
  try {
    const earlier = new URL(navigator.serviceWorker.controller?.scriptURL ?? "data:").searchParams;
    // The first touch may come offline.
    if (navigator.maxTouchPoints > 0) kept.add("touch");
    const all = /** @type {(keyof typeof OPTIONAL)[]} */ (Object.keys(OPTIONAL));
    all.filter((folder) => earlier.has(folder)).forEach((folder) => kept.add(folder));
    const folders = all.filter((folder) => kept.has(folder));
    const script = SERVICE_WORKER + (folders[0] ? `?${folders.join("&")}` : "");
    const registration = await navigator.serviceWorker.register(script);
    // The worker that is there may be an earlier player's, which has not stored this one.
    if (registration.active && !(await isStored())) await registration.update();
    const worker = registration.installing ?? registration.waiting;
    const lastStates = ["activated", "redundant"];
    // A new worker may wait for minutes while the last one is busy, which serves the same store.
    if (registration.active) lastStates.push("installed", "activating");
    while (worker && !lastStates.includes(worker.state)) {
      await new Promise((resolve) =>
        worker.addEventListener("statechange", resolve, { once: true }),
      );
    }
  } catch (error) {
    if (!navigator.serviceWorker?.controller) {
      console.warn(`brinebox: this page will not load offline: ${error}`);
    }
  }
}
