import { Malformed } from "./batch.js";
import { MAX_REPLY_BYTES } from "./table.generated.js";

const encoder = new TextEncoder();

/** What a batch is answered with: the error word, and then a query's payload. */
export class Reply {
  #bytes = new Uint8Array(MAX_REPLY_BYTES);
  #view = new DataView(this.#bytes.buffer);
  #length = 4;

  clear() {
    this.#length = 4;
  }

  /**
   * Adds zeros, for the caller to fill in.
   * @param {number} length
   */
  room(length) {
    const start = this.#grow(length);
    return this.#bytes.subarray(start, this.#length).fill(0);
  }

  /** @param {(number | boolean)[]} values */
  words(...values) {
    for (const value of values) this.#view.setUint32(this.#grow(4), Number(value), true);
  }

  /** @param {number[]} values */
  floats(...values) {
    for (const value of values) this.#view.setFloat32(this.#grow(4), value, true);
  }

  /**
   * For the answer of a WebGL call, which is null if the call failed.
   * @param {number | null} value
   */
  wordIfAny(value) {
    if (value !== null) this.words(value);
  }

  /**
   * @param {string | null} text
   * @param {number} [limit] in bytes, at which it is cut
   */
  text(text, limit) {
    const bytes = encoder.encode(text ?? "").subarray(0, limit);
    this.words(bytes.length);
    this.room(4 * Math.ceil(bytes.length / 4)).set(bytes);
  }

  /** @param {number} errors */
  finish(errors) {
    this.#view.setUint32(0, errors, true);
    return this.#bytes.subarray(0, this.#length);
  }

  /**
   * Gives where the new bytes start.
   * @param {number} length
   */
  #grow(length) {
    const start = this.#length;
    if (start + length > MAX_REPLY_BYTES) throw new Malformed("a reply would be too large");
    this.#length += length;
    return start;
  }
}
