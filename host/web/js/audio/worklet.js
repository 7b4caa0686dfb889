// Plays the game's sound, and says now and then how far it has got.

/** @import { Bytes } from "../protocol.js" */
/** @typedef {{ position: number, bytes: Bytes }} Pushed */

/** In seconds. */
const REPORT_PERIOD = 0.1;

class GameSound extends AudioWorkletProcessor {
  /**
   * Left and right in turn. `position` counts the game's frames before the first of them.
   * @type {{ position: number, samples: Float32Array }[]}
   */
  #blocks = [];
  /** How many frames of the first block have been played. */
  #played = 0;
  #reportedAt = 0;
  #capacity = 0;
  #isMuted = false;

  constructor() {
    super();
    /** @param {MessageEvent<{ capacity?: number, muted?: boolean, block?: Pushed }>} event */
    this.port.onmessage = ({ data: { capacity, muted, block } }) => {
      this.#capacity = capacity ?? this.#capacity;
      this.#isMuted = muted ?? this.#isMuted;
      if (block) this.#queue(block);
    };
  }

  /** @param {Pushed} block */
  #queue({ position, bytes }) {
    this.#blocks.push({ position, samples: new Float32Array(bytes.buffer) });
    // A replay may push more than fits, and so may a game while the device is stalled.
    while (position - this.#blocks[0].position > 2 * this.#capacity) this.#nextBlock();
  }

  #nextBlock() {
    this.#blocks.shift();
    this.#played = 0;
  }

  /**
   * @param {unknown} _inputs
   * @param {Float32Array[][]} outputs
   */
  process(_inputs, [[left, right]]) {
    for (let frame = 0; frame < left.length && this.#blocks.length > 0; frame++) {
      const { samples } = this.#blocks[0];
      if (!this.#isMuted) {
        left[frame] = samples[2 * this.#played];
        right[frame] = samples[2 * this.#played + 1];
      }
      if (2 * ++this.#played === samples.length) this.#nextBlock();
    }
    if (this.#blocks.length > 0 && currentTime > this.#reportedAt + REPORT_PERIOD) {
      this.#reportedAt = currentTime;
      this.port.postMessage({ position: this.#blocks[0].position + this.#played, at: Date.now() });
    }
    return true;
  }
}

registerProcessor("game-sound", GameSound);
