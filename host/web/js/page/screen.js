/** @import { Bytes, GameInput, PageUpdate } from "../protocol.js" */
/** @import { Picture } from "../common/picture.js" */
import { turnUpright } from "../common/picture.js";

/** In milliseconds. A busy machine seems slower than it is, and must not slow the game for good. */
const LONGEST_REFRESH = 1000 / 60;
const REFRESHES_MEASURED = 21;

/**
 * Draws the game's frames, and tells it of the room that they have. A canvas keeps its first kind of
 * context, so a game that changes between pixels and OpenGL pays a copy for the second kind.
 */
export class Screen {
  #canvas;
  #send;
  #giveBack;
  /** In milliseconds. */
  #refreshPeriod = LONGEST_REFRESH;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {(input: GameInput) => void} send
   * @param {(bytes: Bytes) => void} giveBack
   */
  constructor(canvas, send, giveBack) {
    this.#canvas = canvas;
    this.#send = send;
    this.#giveBack = giveBack;
  }

  /**
   * @param {HTMLElement} stage
   * @param {AbortSignal} signal
   */
  watch(stage, signal) {
    const report = () => {
      const { width, height } = stage.getBoundingClientRect();
      const scale = devicePixelRatio;
      const pixels = { width: Math.round(width * scale), height: Math.round(height * scale) };
      this.#send({ Event: { Resize: { pixels, scale } } });
      this.#reportMonitor();
    };
    const observer = new ResizeObserver(report);
    observer.observe(stage);
    signal.addEventListener("abort", () => observer.disconnect());
    // A move to another screen changes the scale and the refresh rate, but not always the size.
    const followScreen = () => {
      report();
      this.#measureRefresh();
      const sameScale = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      sameScale.addEventListener("change", followScreen, { once: true, signal });
    };
    followScreen();
  }

  /** @param {PageUpdate["Layout"]} layout */
  layOut({ size, smooth }) {
    Object.assign(this.#canvas.style, {
      width: `${size.width / devicePixelRatio}px`,
      height: `${size.height / devicePixelRatio}px`,
      imageRendering: smooth ? "auto" : "pixelated",
    });
  }

  /**
   * @param {PageUpdate["Frame"]} frame
   * @param {Bytes} bytes
   */
  draw({ size, format }, bytes) {
    makeOpaqueRgba(new Int32Array(bytes.buffer), format);
    this.#showPixels(bytes, size.width);
  }

  /** @param {Picture} picture which OpenGL drew */
  show(picture) {
    if ("rows" in picture) this.#showPixels(turnUpright(picture), picture.width);
    else this.#showBitmap(picture);
  }

  /**
   * @param {Bytes} bytes
   * @param {number} width
   */
  #showPixels(bytes, width) {
    const image = new ImageData(new Uint8ClampedArray(bytes.buffer), width);
    const context = this.#canvas.getContext("2d", { alpha: false });
    if (context) {
      this.#begin(width, image.height);
      context.putImageData(image, 0, 0);
    } else {
      this.#showBitmap(bitmapOf(image));
    }
    this.#giveBack(bytes);
  }

  /** @param {ImageBitmap} picture */
  #showBitmap(picture) {
    this.#begin(picture.width, picture.height);
    const renderer = this.#canvas.getContext("bitmaprenderer", { alpha: false });
    if (renderer) return renderer.transferFromImageBitmap(picture);
    const context = this.#canvas.getContext("2d", { alpha: false });
    // Firefox would copy the picture's alpha, even to an opaque canvas.
    context?.fillRect(0, 0, picture.width, picture.height);
    context?.drawImage(picture, 0, 0);
    picture.close();
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  #begin(width, height) {
    if (this.#canvas.width !== width || this.#canvas.height !== height) {
      Object.assign(this.#canvas, { width, height });
    }
    requestAnimationFrame(() => this.#send({ FrameShown: null }));
  }

  #reportMonitor() {
    const scale = devicePixelRatio;
    const sides = [screen.width, screen.height].map((side) => Math.round(side * scale));
    // iOS gives them as for an upright phone, however it is held.
    if (screen.orientation?.type.startsWith("landscape")) sides.sort((a, b) => b - a);
    const [width, height] = sides;
    const period = Math.round(this.#refreshPeriod * 1e6);
    this.#send({ Monitor: { pixels: { width, height }, scale, refresh_period: period } });
  }

  async #measureRefresh() {
    const periods = [];
    let last = await new Promise(requestAnimationFrame);
    while (periods.length < REFRESHES_MEASURED) {
      const now = await new Promise(requestAnimationFrame);
      periods.push(now - last);
      last = now;
    }
    // Timestamps are coarse, so this is the mean of those near the median.
    const median = periods.toSorted((a, b) => a - b)[REFRESHES_MEASURED >> 1];
    const usual = periods.filter((period) => Math.abs(period - median) <= median / 3);
    const mean = usual.reduce((sum, period) => sum + period) / usual.length;
    if (mean > 0) this.#refreshPeriod = Math.min(mean, LONGEST_REFRESH);
    this.#reportMonitor();
  }
}

/**
 * @param {Int32Array} pixels
 * @param {PageUpdate["Frame"]["format"]} format
 */
function makeOpaqueRgba(pixels, format) {
  const isSwapped = format === "Bgra";
  for (let index = 0; index < pixels.length; index++) {
    const pixel = pixels[index];
    const rgb = isSwapped ? (pixel & 0xff00) | (pixel << 16) | ((pixel >> 16) & 0xff) : pixel;
    pixels[index] = rgb | 0xff000000;
  }
}

/** @param {ImageData} image */
function bitmapOf(image) {
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d", { alpha: false })?.putImageData(image, 0, 0);
  return canvas.transferToImageBitmap();
}
