/** @import { BrineboxPlayer } from "./element.js" */

const SERVICE_WORKER = "brinebox-service-worker.js";
const RELOADED = "brinebox reloaded for isolation";

/**
 * For a page that is the game's own: it gets the game's title, output and keyboard, works offline,
 * and becomes cross-origin isolated if the game needs that.
 * @param {BrineboxPlayer} player
 * @param {AbortSignal} signal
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
  on("start", () => {
    player.focus();
    // Any sooner, its requests would hold up the game's.
    install();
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
}

/** Ends once the service worker is active, or cannot be. */
async function install() {
  try {
    const { installing, waiting } = await navigator.serviceWorker.register(SERVICE_WORKER);
    const worker = installing ?? waiting;
    while (worker && !["activated", "redundant"].includes(worker.state)) {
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
