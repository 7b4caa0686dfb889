/** @import { Bytes, FromWorker, Handlers, Input, Lifetime, Message, PageUpdate, Settings, Thread } from "../protocol.js" */
/** @import { Picture } from "../common/picture.js" */
import { dispatch, messageOf } from "../common/messages.js";
import { lend, takeHeadStart } from "./head-start.js";

/**
 * @typedef {Partial<Handlers<PageUpdate, Bytes>> & {
 *   Picture?: (picture: Picture) => void,
 *   StorageFull?: () => void,
 *   Storage?: (lifetime: Lifetime) => void,
 *   CommitFailed?: (isFull: boolean) => void,
 *   Broken: (detail: string) => void,
 * }} Listener
 */

/** The workers of one game: the one that has core, and those that run the game's threads. */
export class Session {
  /** @type {Worker[]} */
  #workers = [];
  /** @type {Worker[]} */
  #idle = [];
  #core;
  #onClose = () => {};
  /** @type {Promise<void>} */
  closed = new Promise((resolve) => (this.#onClose = resolve));

  /**
   * @param {Settings} settings
   * @param {Listener} listener
   */
  constructor(settings, listener) {
    this.listener = listener;
    /** @type {Handlers<FromWorker, null>} */
    const handlers = {
      PageUpdate: ({ update, bytes }) => this.#hear(update, bytes),
      Spawn: (thread) => this.#spawn(thread),
      Picture: (picture) => this.listener.Picture?.(/** @type {Picture} */ (picture)),
      StorageFull: () => this.listener.StorageFull?.(),
      Storage: (lifetime) => this.listener.Storage?.(lifetime),
      CommitFailed: (isFull) => this.listener.CommitFailed?.(isFull),
      Broken: (detail) => this.listener.Broken(detail),
    };
    const headStart = takeHeadStart(scriptOf("main"));
    const hear = (/** @type {Message<FromWorker>} */ message) => dispatch(handlers, message, null);
    this.#core = this.#startWorker("main", hear, headStart?.worker);
    headStart?.responses.forEach((response, url) =>
      this.#core.postMessage({ lends: url }, [lend(response)]),
    );
    this.closed.then(() => headStart?.controller.abort());
    this.send({ Start: settings });
    fetchCore(settings.play && settings.replay !== null).then(
      (bytes) => this.#core.postMessage(bytes, [bytes]),
      (error) => this.isOpen && this.listener.Broken(messageOf(error)),
    );
  }

  get isOpen() {
    return this.#workers.length > 0;
  }

  /**
   * @param {Input} input
   * @param {Bytes} [bytes]
   */
  send(input, bytes) {
    this.#core.postMessage({ input, bytes });
  }

  /** @param {Bytes} spare a frame that has been drawn */
  giveBack(spare) {
    this.#core.postMessage({ spare }, [spare.buffer]);
  }

  /** Ends the game at once, whatever it is doing. What is stored is safe against that. */
  close() {
    for (const worker of this.#workers.splice(0)) worker.terminate();
    this.#onClose();
  }

  /**
   * @param {Message<PageUpdate>} update
   * @param {Bytes} bytes
   */
  #hear(update, bytes) {
    this.send({ Seen: null });
    if (Object.keys(update)[0] in this.listener) {
      dispatch(/** @type {Handlers<PageUpdate, Bytes>} */ (this.listener), update, bytes);
    }
  }

  /** @param {Thread} thread */
  #spawn(thread) {
    const worker =
      this.#idle.pop() ??
      this.#startWorker("thread", (/** @type {string | null} */ crash) => {
        if (crash === null) this.#idle.push(worker);
        else this.send({ End: { Crash: crash } });
      });
    worker.postMessage(thread);
  }

  /**
   * @param {"main" | "thread"} script
   * @param {(data: any) => void} onMessage
   * @param {Worker} [started] that worker, if the page has started it already
   * @returns {Worker}
   */
  #startWorker(script, onMessage, started) {
    const url = scriptOf(script);
    const worker = started ?? new Worker(url, { type: "module", name: `Brinebox ${script}` });
    worker.onmessage = ({ data }) => this.isOpen && onMessage(data);
    worker.onerror = ({ message }) =>
      this.isOpen && this.listener.Broken(message || `${url} cannot be loaded`);
    this.#workers.push(worker);
    return worker;
  }
}

/** @param {"main" | "thread"} worker */
const scriptOf = (worker) => new URL(`../worker/${worker}.js`, import.meta.url);

/**
 * The page fetches it, and not the worker, so that it arrives while the scripts do.
 * @param {boolean} canReplay
 */
async function fetchCore(canReplay) {
  const url = new URL(canReplay ? "../replay/core.bin" : "../core.bin", import.meta.url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: the server answered ${response.status}`);
  const inflated = response.body?.pipeThrough(new DecompressionStream("deflate"));
  return new Response(inflated).arrayBuffer().catch(() => {
    throw new Error(`${url}: it is cut short, or the server sent something else`);
  });
}
