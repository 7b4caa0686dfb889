// The Rust half: src/exports.rs has what it offers, and src/browser/imports.rs what it needs.

/** @import { OperationContext, Bytes, Handlers, Input, Operations } from "../protocol.js" */
import { dispatch } from "../common/messages.js";
import { refused } from "../common/refusal.js";
import { stayAwake } from "./awake.js";
import { fileImports } from "./files.js";
import { glImports } from "./gl.js";
import { localTime } from "./local-time.js";
import { postToPage } from "./post.js";
import { isSliceOver, nextTask, park, wakeParked } from "./scheduling.js";
import { roomFor } from "./spare-bytes.js";

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(part: number, length: number) => number} make_room
 * @property {() => void} take_input
 * @property {(id: number) => void} take_answer
 * @property {() => void} run_tasks
 * @property {(thread: number, index: number, ...parameters: bigint[]) => number} start_call
 * @property {(thread: number) => number} retry_call
 */
/** @typedef {Handlers<Operations, OperationContext, Promise<unknown>>} OperationHandlers */
/** @typedef {(job: number, data: number) => Promise<unknown>} JobRunner */

const NO_BYTES = new Uint8Array();
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
/** Up to this many bytes are copied sooner than a view of them is made. */
const FEW_BYTES = 64;

/** @param {number} errno from a call's first try */
const mustWait = (errno) => errno < 0 || isSliceOver();

export class Core {
  gameMemory = new WebAssembly.Memory({ initial: 0 });
  #exports = /** @type {Exports} */ ({});
  /** @type {Uint8Array} */
  #gameBytes = NO_BYTES;
  #isGameShared = false;
  #ownBytes = NO_BYTES;
  #handlers;
  /** @type {Map<number, AbortController>} */
  #operations = new Map();
  #isTurnDue = false;
  /**
   * What the last call that did not return needs before its next try.
   * @type {(runJob: JobRunner) => Promise<unknown>}
   */
  #wait = nextTask;

  /** @param {OperationHandlers} handlers */
  constructor(handlers) {
    this.#handlers = handlers;
  }

  /**
   * @param {Bytes} bytes
   * @param {OperationHandlers} handlers
   */
  static async load(bytes, handlers) {
    const core = new Core(handlers);
    const imports = { browser: core.#imports() };
    const { instance } = await stayAwake(WebAssembly.instantiate(bytes, imports));
    core.#exports = /** @type {Exports} */ (instance.exports);
    return core;
  }

  /**
   * @param {Input} input
   * @param {Bytes} [bytes]
   */
  hear(input, bytes = NO_BYTES) {
    this.#put(input, bytes);
    this.#exports.take_input();
  }

  /**
   * Makes one of the game's calls, and gives its errno: at once, unless it has to wait.
   * @param {number} thread
   * @param {number} index among the plan's imports
   * @param {BigUint64Array} parameters which may change once this returns
   * @param {JobRunner} runJob
   */
  call(thread, index, parameters, runJob) {
    const { 0: a, 1: b, 2: c, 3: d, 4: e, 5: f, 6: g, 7: h, 8: i } = parameters;
    const errno = this.#exports.start_call(thread, index, a, b, c, d, e, f, g, h, i);
    return mustWait(errno) ? this.#finishCall(thread, errno, runJob) : errno;
  }

  /**
   * The steps of `call` for the main thread, as src/call_stubs.rs imports them.
   * @param {JobRunner} runJob
   */
  stepsOfCall(runJob) {
    const finish = (/** @type {number} */ errno) => this.#finishCall(0, errno, runJob);
    const finishCall = new WebAssembly.Suspending(finish);
    return { startCall: this.#exports.start_call, mustWait, finishCall };
  }

  /**
   * @param {number} thread
   * @param {number} errno
   * @param {JobRunner} runJob
   */
  async #finishCall(thread, errno, runJob) {
    while (errno < 0) {
      await this.#wait(runJob);
      errno = this.#exports.retry_call(thread);
    }
    // A game that never waits must still get its input.
    if (isSliceOver()) await nextTask();
    return errno;
  }

  /** Asking a memory for its buffer is slow, but growing empties the earlier one. */
  #own() {
    if (this.#ownBytes.length === 0) this.#ownBytes = new Uint8Array(this.#exports.memory.buffer);
    return this.#ownBytes;
  }

  /** As `#own`. A shared memory grows with no such sign. */
  #game() {
    if (this.#gameBytes.length === 0 || this.#isGameShared) {
      this.#gameBytes = new Uint8Array(this.gameMemory.buffer);
      this.#isGameShared = !(this.#gameBytes.buffer instanceof ArrayBuffer);
    }
    return this.#gameBytes;
  }

  /** @param {number} address @param {number} length */
  #view = (address, length) =>
    this.#own().subarray(address >>> 0, (address >>> 0) + (length >>> 0));

  /** @param {number} address @param {number} length */
  #gameView = (address, length) =>
    new Uint8Array(this.#gameBytes.buffer, address >>> 0, length >>> 0);

  /** @param {number} address @param {number} length */
  #text = (address, length) => decoder.decode(this.#view(address, length));

  /** @param {number} address @param {number} length */
  #json = (address, length) => JSON.parse(this.#text(address, length));

  /**
   * @param {unknown} value
   * @param {Bytes} bytes
   */
  #put(value, bytes) {
    [encoder.encode(JSON.stringify(value)), bytes].forEach((content, part) => {
      const address = this.#exports.make_room(part, content.length);
      this.#view(address, content.length).set(content);
    });
  }

  /** @returns {Record<string, (...numbers: number[]) => unknown>} */
  #imports() {
    return {
      ...fileImports(this.#view),
      ...glImports(this.#view, this.#gameView),
      monotonic_milliseconds: () => performance.now(),
      wall_milliseconds: () => Date.now(),
      fill_random: (address, length) => crypto.getRandomValues(this.#view(address, length)),
      processors: () => navigator.hardwareConcurrency,
      local_time: (zone, zoneLength, milliseconds, address, capacity) => {
        const found = localTime(this.#text(zone, zoneLength), milliseconds);
        return encoder.encodeInto(JSON.stringify(found), this.#view(address, capacity)).written;
      },
      resolve_url: (reference, referenceLength, base, baseLength, address, capacity) => {
        const [text, baseText] = [
          this.#text(reference, referenceLength),
          this.#text(base, baseLength),
        ];
        const found = URL.canParse(text, baseText) ? new URL(text, baseText).href : "";
        return encoder.encodeInto(found, this.#view(address, capacity)).written;
      },
      convert_text: (from, length, decomposes, address, capacity) => {
        const text = this.#text(from, length);
        const converted = decomposes ? text.normalize("NFD") : text.toLowerCase();
        return encoder.encodeInto(converted, this.#view(address, capacity)).written;
      },
      // One of HTTP's three forms names no zone.
      parse_date: (text, length) =>
        Date.parse(this.#text(text, length).replace(/\d{4}$/, "$& GMT")),
      wake: () => this.#wake(),
      wake_parked: wakeParked,
      park: (milliseconds) => (this.#wait = () => park(milliseconds)),
      run_job: (job, data) => (this.#wait = (runJob) => runJob(job, data)),
      tell_page: (json, jsonLength, address, length) => {
        const bytes = roomFor(length >>> 0);
        bytes.set(this.#view(address, length));
        postToPage({ PageUpdate: { update: this.#json(json, jsonLength), bytes } }, [bytes.buffer]);
      },
      ask: (id, json, jsonLength, address, length) =>
        this.#answer(id, this.#json(json, jsonLength), this.#view(address, length).slice()),
      release: (id) => {
        this.#operations.get(id)?.abort();
        this.#operations.delete(id);
      },
      game_memory_size: () => this.#game().length,
      game_copy_out: (from, to, length) => copy(this.#gameBytes, from, this.#own(), to, length),
      game_copy_in: (to, from, length) => copy(this.#own(), from, this.#gameBytes, to, length),
    };
  }

  async #wake() {
    if (this.#isTurnDue) return;
    this.#isTurnDue = true;
    await nextTask();
    this.#isTurnDue = false;
    this.#exports.run_tasks();
  }

  /**
   * @param {number} id
   * @param {import("../protocol.js").Message<Operations>} operation
   * @param {Bytes} bytes
   */
  async #answer(id, operation, bytes) {
    const controller = new AbortController();
    this.#operations.set(id, controller);
    const context = { id, signal: controller.signal, bytes };
    const [answer, content] = await dispatch(this.#handlers, operation, context).then(
      (value) => (value instanceof Uint8Array ? [{ Ok: null }, value] : [{ Ok: value ?? null }]),
      (error) => [{ Err: refused(error) }],
    );
    if (controller.signal.aborted) return;
    this.#put(answer, /** @type {Bytes | undefined} */ (content) ?? NO_BYTES);
    this.#exports.take_answer(id);
  }
}

/** @type {(source: Uint8Array, from: number, target: Uint8Array, to: number, length: number) => void} */
function copy(source, from, target, to, length) {
  const start = from >>> 0;
  const place = to >>> 0;
  const count = length >>> 0;
  if (count > FEW_BYTES) target.set(source.subarray(start, start + count), place);
  else for (let at = 0; at < count; at++) target[place + at] = source[start + at];
}
