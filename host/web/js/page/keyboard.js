/** @import { GameEvent } from "../protocol.js" */
import { KEY_USAGES } from "./abi.generated.js";

/**
 * The browser keeps these, though the game hears them too.
 * @param {KeyboardEvent} event
 */
function isBrowsers({ code, ctrlKey, metaKey }) {
  return metaKey || ["F5", "F11", "F12"].includes(code) || (ctrlKey && code === "KeyR");
}

/**
 * @param {HTMLElement} stage
 * @param {(event: GameEvent) => void} push
 * @param {{ escape: () => void, fullscreen: () => void }} shortcuts as on the desktop
 * @param {AbortSignal} signal
 */
export function watchKeyboard(stage, push, shortcuts, signal) {
  let isControlHeld = false;
  /** @type {{ caps: boolean, num: boolean } | undefined} */
  let locks;

  /**
   * A page learns of the locks only with an event.
   * @param {KeyboardEvent | PointerEvent} event
   */
  const noteLocks = (event) => {
    const [caps, num] = ["CapsLock", "NumLock"].map((lock) => event.getModifierState(lock));
    if (locks?.caps !== caps || locks.num !== num) push({ Locks: (locks = { caps, num }) });
  };

  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    noteLocks(event);
    const down = event.type === "keydown";
    isControlHeld = event.ctrlKey && !isBrowsers(event);
    if (!isBrowsers(event)) event.preventDefault();
    if (down && event.shiftKey && event.code === "Escape") return shortcuts.escape();
    if (down && event.altKey && event.code === "Enter") return shortcuts.fullscreen();
    // macOS reports no release of a key that was pressed with Command.
    if (down && event.metaKey && event.key !== "Meta") return;
    const key = KEY_USAGES.get(event.code);
    if (key !== undefined) push({ Key: { key, down, repeat: event.repeat } });
    // Some systems report AltGr, which does type, as Control with Alt.
    const isCommand = event.ctrlKey && !event.altKey;
    if (down && !isCommand && /^[^\p{Cc}\p{Cs}]$/u.test(event.key)) push({ Text: event.key });
  };
  stage.addEventListener("keydown", onKey, { signal });
  stage.addEventListener("keyup", onKey, { signal });
  stage.addEventListener("pointermove", noteLocks, { signal });
  stage.addEventListener("focus", () => push({ Focus: true }), { signal });
  stage.addEventListener("blur", () => push({ Focus: false }), { signal });
  // Firing with Control while walking with W closes the tab. A page can only have the browser ask.
  addEventListener("beforeunload", (event) => isControlHeld && event.preventDefault(), { signal });
  stage.addEventListener("blur", () => (isControlHeld = false), { signal });
  push({ Focus: stage.matches(":focus") });
}
