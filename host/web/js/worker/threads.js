// Serves the calls of a game whose threads run in workers of their own, on a shared memory.

/** @import { Program } from "../protocol.js" */
/** @import { Core } from "./core.js" */
import { CALL, Mailbox, RETURN, RUN_JOB } from "./mailbox.js";
import { postToPage } from "./post.js";
import { SPAWN } from "./program.js";
import { sleep } from "./scheduling.js";

/** wasi-threads keeps the top bits of an id for libc. */
const MAX_ID = 2 ** 29 - 1;
/** A thread that the game has joined may need this many milliseconds more to leave. */
const LEAVING = 250;

export class Threads {
  #core;
  #program;
  #running = 0;
  #lastId = 0;

  /**
   * @param {Core} core
   * @param {Program} program
   */
  constructor(core, program) {
    this.#core = core;
    this.#program = program;
  }

  /**
   * @param {number} id
   * @param {number} argument
   */
  async start(id, argument) {
    const mailbox = new Mailbox();
    this.#running++;
    postToPage({ Spawn: { ...this.#program, id, argument, mailbox: mailbox.buffer } });
    await this.#serve(id, mailbox, 0);
    this.#running--;
    this.#core.hear(id === 0 ? { End: { Exit: 0 } } : { Game: { ThreadEnded: id } });
  }

  /**
   * Serves calls until the thread leaves, or finishes the job that it was given.
   * @param {number} id
   * @param {Mailbox} mailbox
   * @param {number} posted the kind of message that it was last sent
   */
  async #serve(id, mailbox, posted) {
    /** @type {import("./core.js").JobRunner} */
    const runJob = (job, data) => {
      mailbox.post(RUN_JOB, job, data);
      return this.#serve(id, mailbox, RUN_JOB);
    };
    for (let last = posted; ; last = RETURN) {
      const [kind, index] = await mailbox.reply(last);
      if (kind !== CALL) return;
      const result =
        index === SPAWN
          ? this.#spawn(Number(mailbox.parameters[0]))
          : this.#core.call(id, index, mailbox.parameters, runJob);
      mailbox.post(RETURN, await result);
    }
  }

  /**
   * Gives the new thread's id, or -1.
   * @param {number} argument
   */
  async #spawn(argument) {
    const limit = this.#program.plan.threads;
    if (this.#running >= limit) await sleep(LEAVING);
    if (this.#running >= limit) {
      this.#core.hear({ Game: { ThreadRefused: limit } });
      return -1;
    }
    this.#lastId = (this.#lastId % MAX_ID) + 1;
    this.start(this.#lastId, argument);
    return this.#lastId;
  }
}
