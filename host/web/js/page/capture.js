/** @import { Cursor, GameEvent, Pointer } from "../protocol.js" */
/** @import { View } from "./view.js" */
import { isCaptured } from "./pointer.js";

/**
 * The game's hold on the pointer and the screen. A browser grants either only after a gesture, so a
 * request waits for one. What the person has taken back stays theirs until they click in the game.
 */
export class Grip {
  #view;
  /** @type {Pointer} */
  #pointer = "Visible";
  #cursor = "";
  #wantsFullscreen = false;
  #isPointerFreed = false;
  #isScreenFreed = false;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
  }

  /**
   * @param {(event: GameEvent) => void} push
   * @param {AbortSignal} signal
   */
  watch(push, signal) {
    const { stage } = this.#view;
    const onClick = () => {
      this.#isPointerFreed = this.#isScreenFreed = false;
      this.#apply();
    };
    const onCapture = () => {
      push({ Capture: isCaptured(stage) });
      if (isCaptured(stage) || this.#pointer !== "Captured") return;
      this.#isPointerFreed = true;
      this.#view.hint("Click to give the mouse back to the game");
    };
    const onFullscreen = () => {
      push({ Fullscreen: this.#view.isFullscreen });
      this.#isScreenFreed = !this.#view.isFullscreen;
    };
    stage.addEventListener("click", onClick, { signal });
    stage.addEventListener("keyup", () => this.#apply(), { signal });
    document.addEventListener("pointerlockchange", onCapture, { signal });
    document.addEventListener("fullscreenchange", onFullscreen, { signal });
    signal.addEventListener("abort", () => {
      this.setCursor({ Shape: "" });
      this.setPointer("Visible");
      this.setFullscreen(false);
    });
    push({ Fullscreen: this.#view.isFullscreen });
  }

  /** @param {Pointer} pointer */
  setPointer(pointer) {
    this.#pointer = pointer;
    this.#showCursor();
    if (pointer !== "Captured" && isCaptured(this.#view.stage)) document.exitPointerLock();
    this.#apply();
  }

  /** @param {Cursor} cursor */
  setCursor(cursor) {
    this.#cursor = "Shape" in cursor ? cursor.Shape : styleOf(cursor.Picture);
    this.#showCursor();
  }

  #showCursor() {
    this.#view.stage.style.cursor = this.#pointer === "Hidden" ? "none" : this.#cursor;
  }

  /** @param {boolean} on */
  setFullscreen(on) {
    this.#wantsFullscreen = on && !this.#isScreenFreed;
    if (!on) this.#view.setFullscreen(false);
    this.#apply();
  }

  /** Gives everything back, the keyboard too. */
  async escape() {
    this.#isPointerFreed = true;
    this.#wantsFullscreen = false;
    if (isCaptured(this.#view.stage)) document.exitPointerLock();
    // The bar cannot take the keyboard until it is on the screen again.
    await this.#view.setFullscreen(false);
    this.#view.focusControls();
  }

  #apply() {
    const { stage } = this.#view;
    if (!navigator.userActivation.isActive || !stage.matches(":focus")) return;
    if (this.#pointer === "Captured" && !this.#isPointerFreed && !isCaptured(stage)) {
      // Phones have no pointer lock, and a portal's frame may forbid it.
      stage.requestPointerLock?.()?.catch(() => {});
    }
    if (this.#wantsFullscreen) this.#view.setFullscreen(true);
    this.#wantsFullscreen = false;
  }
}

/** @param {Extract<Cursor, { Picture: unknown }>["Picture"]} picture */
function styleOf({ size, hot: [x, y], pixels }) {
  const canvas = Object.assign(document.createElement("canvas"), size);
  const image = new ImageData(new Uint8ClampedArray(pixels), size.width);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return `url("${canvas.toDataURL()}") ${x} ${y}, default`;
}
