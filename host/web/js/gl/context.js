/** @import { Bytes, GlSettings } from "../protocol.js" */
/** @import { Picture, ReadPicture } from "../common/picture.js" */
/** @import { Budget } from "./objects.js" */
/** @import { Command } from "./types.generated.js" */
import { drawsInSoftware } from "../common/picture.js";
import { nextTask, sleep } from "../worker/scheduling.js";
import { roomFor } from "../worker/spare-bytes.js";
import { Data, Malformed, words } from "./batch.js";
import { runCommonest } from "./commands.generated.js";
import { Objects } from "./objects.js";
import { Reply } from "./reply.js";
import { FIRST_ERROR, LATE_ERROR_SHIFT, OPCODE_BITS } from "./table.generated.js";

const OPCODE_MASK = (1 << OPCODE_BITS) - 1;

/** Its message is a sentence for the person. */
export class Lost extends Error {}

/** One of the game's contexts: a canvas that is in no page. */
export class Context {
  data = new Data();
  reply = new Reply();
  /** @type {(WebGLUniformLocation | null)[]} those of the current program */
  locations = [];
  /** @type {number} asking WebGL for it could be a round trip */
  canvasReadBuffer = WebGL2RenderingContext.BACK;
  /** A bit for each error that has yet to be collected. */
  #noted = 0;
  #errorWord = 0;
  /** @type {Record<number, number>} */
  #limits = {};
  #lastFrame = nextTask;
  #patience;
  /** With no graphics processor, a bitmap that leaves the canvas as it is costs two more copies. */
  #readsPictures;

  /**
   * @param {GlSettings} settings
   * @param {Budget} budget
   * @param {number} patience in milliseconds
   */
  constructor(settings, budget, patience) {
    this.#patience = patience;
    const { alpha, depth, stencil, antialias, preserve: preserveDrawingBuffer } = settings;
    const attributes = { alpha, depth, stencil, antialias, preserveDrawingBuffer };
    this.settings = settings;
    this.canvas = new OffscreenCanvas(1, 1);
    const gl = this.canvas.getContext("webgl2", attributes);
    if (!gl) {
      throw new Lost(
        "this browser gives the game no WebGL 2; turn on its hardware acceleration, update it " +
          "and your graphics driver, or restart it",
      );
    }
    this.gl = gl;
    this.#readsPictures = settings.preserve && drawsInSoftware(gl);
    this.objects = new Objects(this, budget);
    this.names = this.objects.names;
    gl.pixelStorei(gl.PACK_ALIGNMENT, 1);
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
  }

  /**
   * Runs the batch.
   * @param {Command[]} commands by opcode, from 1
   * @param {number} length in words
   * @param {boolean} mayAsk
   * @returns {Promise<void> | void} a promise if the reply is not ready
   */
  replay(commands, length, mayAsk) {
    for (let at = 0, end; (at = runCommonest(this, at, length)) < length; at = end) {
      const header = words[at];
      const command = commands[(header & OPCODE_MASK) - 1];
      if (command === undefined) throw new Malformed("a command is unknown");
      end = at + (header >>> OPCODE_BITS);
      const last = at + command.parameters;
      if (end > length || last >= end) throw new Malformed("a command is cut short");
      if (command.unit !== 0) this.data.find(last, end, command.unit, command.mayBeNull);
      else if (last + 1 !== end) throw new Malformed("a command is too long");
      if (command.isQuery) {
        if (!mayAsk || end !== length) throw new Malformed("a query is out of place");
        return command.run(this, at);
      }
      command.run(this, at);
    }
  }

  /**
   * One of the driver's limits. Asking WebGL each time would be a round trip.
   * @param {number} pname
   */
  limit(pname) {
    return (this.#limits[pname] ??= this.gl.getParameter(pname));
  }

  /** @returns {Bytes} */
  finishReply() {
    const reply = this.reply.finish(this.#errorWord);
    this.#errorWord = 0;
    return reply;
  }

  /** @param {number} error */
  note(error) {
    this.#noted |= 1 << (error - FIRST_ERROR);
  }

  /** @param {boolean} areLate */
  collectErrors(areLate) {
    this.#noteWebGlErrors();
    this.#errorWord |= this.#noted << (areLate ? LATE_ERROR_SHIFT : 0);
    this.#noted = 0;
  }

  /**
   * It takes two round trips.
   * @param {() => void} call
   */
  succeeds(call) {
    this.#noteWebGlErrors();
    const earlier = this.#noted;
    this.#noted = 0;
    call();
    this.#noteWebGlErrors();
    const hasSucceeded = this.#noted === 0;
    this.#noted |= earlier;
    return hasSucceeded;
  }

  #noteWebGlErrors() {
    for (let error; (error = this.gl.getError()); this.note(error)) this.checkAlive();
  }

  checkAlive() {
    if (!this.gl.isContextLost()) return;
    throw new Lost(
      "the browser took the game's graphics away, as it does when the driver fails or memory " +
        "runs out; close other tabs, and start the game again",
    );
  }

  /**
   * WebGL learns of the driver's progress only between tasks.
   * @param {() => boolean} isDone
   */
  async until(isDone) {
    const start = performance.now();
    this.gl.flush();
    for (await nextTask(); !isDone(); await nextTask()) {
      this.checkAlive();
      this.#checkTime(start);
      await sleep(1);
    }
  }

  /** @param {number} start of a wait for the driver */
  #checkTime(start) {
    if (performance.now() - start <= this.#patience) return;
    throw new Lost(
      `the game's drawing took more than ${this.#patience / 1000} seconds, so it was stopped; ` +
        "lower the game's graphics settings, or tell its author",
    );
  }

  /** Gives a function that waits until the driver has carried out all commands so far. */
  fence() {
    const { gl } = this;
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    return async () => {
      await this.until(() => !!fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.SIGNALED);
      gl.deleteSync(fence);
    };
  }

  /**
   * Hands over the picture, and ends once the driver has drawn the one before it. That takes at
   * least one turn of the event loop, without which a browser would free no picture.
   * @param {(picture: Picture) => void} show
   */
  async swap(show) {
    if (this.#readsPictures) {
      show(this.#fromCanvas(() => this.#readPicture()));
      return nextTask();
    }
    const lastFrame = this.#lastFrame;
    this.#lastFrame = this.fence();
    const { canvas, settings } = this;
    // A transfer clears the canvas.
    const take = () =>
      settings.preserve ? createImageBitmap(canvas) : canvas.transferToImageBitmap();
    show(await this.#fromCanvas(take));
    await lastFrame();
  }

  /**
   * Sets aside where the game reads from and to. WebKit's bitmaps would follow that too.
   * @template T
   * @param {() => T} read
   */
  #fromCanvas(read) {
    const { gl } = this;
    const framebuffer = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING);
    const packBuffer = gl.getParameter(gl.PIXEL_PACK_BUFFER_BINDING);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
    gl.readBuffer(gl.BACK);
    const picture = read();
    gl.readBuffer(this.canvasReadBuffer);
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, packBuffer);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer);
    return picture;
  }

  /** @returns {ReadPicture} */
  #readPicture() {
    const { gl } = this;
    const { width, height } = this.canvas;
    const [start, rows] = [performance.now(), roomFor(4 * width * height)];
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, rows);
    this.checkAlive();
    this.#checkTime(start);
    return { width, height, rows };
  }

  close() {
    this.objects.close();
    // Or its memory would wait for the garbage collector.
    this.gl.getExtension("WEBGL_lose_context")?.loseContext();
  }
}
