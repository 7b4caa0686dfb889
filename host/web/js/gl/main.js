// The replayer: it runs the commands of host/gl's table on WebGL 2. Only a game with OpenGL loads it.

/** @import { Bytes, GlSettings } from "../protocol.js" */
/** @import { Picture } from "../common/picture.js" */
import { messageOf } from "../common/messages.js";
import { Malformed, bytes as batch } from "./batch.js";
import { bufferCommands } from "./buffers.js";
import { commandsFor } from "./commands.generated.js";
import { Context, Lost } from "./context.js";
import { framebufferCommands } from "./framebuffers.js";
import { Budget } from "./objects.js";
import { programCommands } from "./programs.js";
import { resize, stateCommands } from "./state.js";
import { textureCommands } from "./textures.js";
// Named here, they arrive with the rest and not a round trip later.
import "./holders.js";
import "./images.js";
import "./pixels.js";
import "./program-info.js";
import "./reply.js";
import "./table.generated.js";

/** How a batch ends, as in src/media/gl.rs. */
const [FLUSH, ASK, SWAP] = [0, 1, 2];
/** With more, Chromium would take the oldest away. */
const MAX_CONTEXTS = 4;

const COMMANDS = commandsFor({
  ...bufferCommands,
  ...framebufferCommands,
  ...programCommands,
  ...stateCommands,
  ...textureCommands,
});

/**
 * @typedef {object} Listener
 * @property {(picture: Picture) => void} show
 * @property {(id: number, sentence: string) => void} lose
 * @property {() => void} wake a reply that was not ready now is
 */

export class Replayer {
  #listener;
  #budget;
  #patience;
  /** @type {Map<number, Context>} */
  #contexts = new Map();
  /** @type {Set<number>} those whose reply is not ready */
  #waiting = new Set();

  /**
   * @param {number} budget in bytes
   * @param {number} patience how long the driver may keep a game waiting, in milliseconds
   * @param {Listener} listener
   */
  constructor(budget, patience, listener) {
    this.#patience = patience;
    this.#budget = new Budget(budget);
    this.#listener = listener;
  }

  /**
   * It throws a sentence for the person if it cannot.
   * @param {number} id
   * @param {GlSettings} settings
   */
  open(id, settings) {
    if (this.#contexts.size >= MAX_CONTEXTS) {
      throw new Lost(
        `a browser gives a game ${MAX_CONTEXTS} OpenGL contexts at once, and this one wants ` +
          "more; tell its author",
      );
    }
    const context = new Context(settings, this.#budget, this.#patience);
    const { gl } = context;
    const { width, height } = settings.size;
    resize(context, width, height);
    if (gl.drawingBufferWidth !== width || gl.drawingBufferHeight !== height) {
      context.close();
      throw new Lost(
        `there is no room for a picture of ${width} × ${height}; choose a lower resolution in the game`,
      );
    }
    gl.viewport(0, 0, width, height);
    gl.scissor(0, 0, width, height);
    this.#contexts.set(id, context);
  }

  /**
   * @param {number} id
   * @param {Uint8Array} commands
   * @param {number} ending
   */
  submit(id, commands, ending) {
    const context = this.#contexts.get(id);
    if (!context) return;
    try {
      batch.set(commands);
      if (ending !== FLUSH) context.reply.clear();
      const asking = context.replay(COMMANDS, commands.length / 4, ending === ASK);
      context.checkAlive();
      const work = ending === SWAP ? context.swap(this.#listener.show) : asking;
      if (work) this.#await(id, work);
    } catch (error) {
      this.#lose(id, error);
    }
  }

  /**
   * @param {number} id
   * @returns {Bytes | undefined} once it is ready, if the context is not lost
   */
  takeReply(id) {
    return this.#waiting.has(id) ? undefined : this.#contexts.get(id)?.finishReply();
  }

  /** @param {number} id */
  close(id) {
    this.#contexts.get(id)?.close();
    this.#contexts.delete(id);
  }

  /**
   * @param {number} id
   * @param {Promise<void>} work
   */
  async #await(id, work) {
    this.#waiting.add(id);
    await work.catch((error) => this.#lose(id, error));
    this.#waiting.delete(id);
    this.#listener.wake();
  }

  /**
   * @param {number} id
   * @param {unknown} error
   */
  #lose(id, error) {
    if (!this.#contexts.has(id)) return;
    this.close(id);
    this.#listener.lose(id, sentenceFor(error));
  }
}

/** @param {unknown} error */
function sentenceFor(error) {
  if (error instanceof Lost) return error.message;
  if (error instanceof Malformed) {
    return `the game's OpenGL commands are malformed (${error.message}); tell its author`;
  }
  return `the browser refused the game's drawing (${messageOf(error)}); start the game again`;
}
