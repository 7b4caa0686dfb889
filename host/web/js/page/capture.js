/** @import { Bytes, CaptureChange, CaptureGrant, GameEvent, GameInput, PageUpdate } from "../protocol.js" */
/** @import { View } from "./view.js" */
import { hasFocus, watchFocus } from "./focus.js";
import { isCaptured } from "./pointer.js";
import { watchEscape } from "./taken-escape.js";

/** Firefox frees the pointer when it leaves fullscreen, within this many milliseconds. */
const LEAVING_FULLSCREEN = 1500;

/**
 * Carries out what core grants the game of the pointer and the screen, and reports what the person
 * does. A browser gives either only after a gesture, so a grant waits for one.
 */
export class PageCapture {
  #view;
  #send;
  /** @type {CaptureGrant | undefined} none while core has yet to hear of something */
  #grant;
  #reports = 0;
  #reported = { captured: false, fullscreen: false };
  #cursor = "";
  #hidesPointer = false;
  #wantsPointer = false;
  /** Until when a freed pointer is the player's own doing. */
  #isFreeingUntil = 0;
  #onTakenBack = () => {};
  /** @type {((isCaptured: boolean) => void) | undefined} */
  #standIn;
  #isStandInCaptured = false;

  /**
   * @param {View} view
   * @param {(input: GameInput) => void} send
   */
  constructor(view, send) {
    this.#view = view;
    this.#send = send;
  }

  /** @param {AbortSignal} signal */
  watch(signal) {
    const { stage } = this.#view;
    const push = (/** @type {GameEvent} */ event) => this.#send({ Event: event });
    this.#onTakenBack = watchEscape(stage, push, () => this.escape(), signal);
    stage.addEventListener("click", () => this.click(), { signal });
    stage.addEventListener("keyup", () => this.#apply(), { signal });
    for (const type of ["pointerlockchange", "fullscreenchange"]) {
      document.addEventListener(type, () => this.#reportChanges(), { signal });
    }
    this.#view.part("window").addEventListener("toggle", () => this.#reportChanges(), { signal });
    signal.addEventListener("abort", () => {
      this.#hidesPointer = false;
      this.setCursor("");
      this.#release();
    });
    watchFocus(stage, (isFocused) => this.#report({ Focus: isFocused }), signal);
    this.#reportChanges();
  }

  /** @param {PageUpdate["Capture"]} update */
  follow({ grant, reports, hint, wants_pointer: wantsPointer }) {
    this.#wantsPointer = wantsPointer;
    if (hint) this.#view.hint(hint);
    if (reports !== this.#reports) return;
    this.#grant = grant;
    this.#hidesPointer = grant.hidePointer;
    this.#showCursor();
    this.#apply();
  }

  /**
   * @param {(isCaptured: boolean) => void} [standIn] which is captured in the mouse's place, as the
   *   on-screen controls are
   */
  setStandIn(standIn) {
    this.#standIn = standIn;
    this.#isStandInCaptured = false;
    if (standIn) this.#freePointer();
    this.#apply();
  }

  /** On the stage, or on the controls over it. */
  click() {
    this.#apply();
    const isAskedFor = this.#grant?.capture;
    this.#report("Click");
    // Safari gives the pointer only inside the gesture, so this cannot wait for core's answer.
    if (this.#wantsPointer && !isAskedFor) this.#takePointer();
  }

  /** @param {string} cursor as CSS has it */
  setCursor(cursor) {
    this.#cursor = cursor;
    this.#showCursor();
  }

  /** Gives everything back, the keyboard too. It does not wait for core, which a game can hold up. */
  async escape() {
    this.#report("Escape");
    // The bar cannot take the keyboard until it is on the screen again.
    await this.#release();
    this.#view.focusControls();
  }

  #release() {
    this.#freePointer();
    return this.#leaveFullscreen();
  }

  #takePointer() {
    if (this.#standIn) return;
    const { stage } = this.#view;
    // Phones have no pointer lock, and a portal's frame may forbid it.
    if (!isCaptured(stage)) stage.requestPointerLock?.()?.catch(() => {});
  }

  #freePointer() {
    if (!isCaptured(this.#view.stage)) return;
    this.#isFreeingUntil = Infinity;
    document.exitPointerLock();
  }

  #leaveFullscreen() {
    if (this.#view.isFullscreen) {
      this.#isFreeingUntil = Math.max(this.#isFreeingUntil, performance.now() + LEAVING_FULLSCREEN);
    }
    return this.#view.setFullscreen(false);
  }

  #showCursor() {
    this.#view.stage.style.cursor = this.#hidesPointer ? "none" : this.#cursor;
  }

  /** @param {CaptureChange} change */
  #report(change) {
    this.#grant = undefined;
    this.#reports++;
    this.#send({ Capture: change });
  }

  #reportChanges() {
    const captured = isCaptured(this.#view.stage) || this.#isStandInCaptured;
    const now = { captured, fullscreen: this.#view.isFullscreen };
    if (now.captured !== this.#reported.captured) {
      this.#report({ Captured: now.captured });
      if (!now.captured && performance.now() > this.#isFreeingUntil) this.#onTakenBack();
      this.#isFreeingUntil = this.#isStandInCaptured ? Infinity : 0;
    }
    if (now.fullscreen !== this.#reported.fullscreen) this.#report({ Fullscreen: now.fullscreen });
    this.#reported = now;
  }

  #apply() {
    if (this.#standIn && this.#grant) {
      this.#standIn((this.#isStandInCaptured = this.#grant.capture));
    }
    // A browser makes a change a little before it announces it.
    this.#reportChanges();
    const [grant, { stage }] = [this.#grant, this.#view];
    if (!grant) return;
    if (!grant.capture) this.#freePointer();
    if (!grant.fullscreen) this.#leaveFullscreen();
    if (!navigator.userActivation.isActive || !hasFocus(stage)) return;
    if (grant.capture) this.#takePointer();
    if (grant.fullscreen) this.#view.setFullscreen(true);
  }
}

/**
 * @param {PageUpdate["CursorPicture"]} picture
 * @param {Bytes} pixels
 */
export function cursorOf({ size, hot: [x, y] }, pixels) {
  const canvas = Object.assign(document.createElement("canvas"), size);
  const image = new ImageData(new Uint8ClampedArray(pixels.buffer), size.width);
  canvas.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
  return `url("${canvas.toDataURL()}") ${x} ${y}, default`;
}
