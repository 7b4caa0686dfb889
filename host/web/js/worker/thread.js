// A worker that runs the game's threads, one after another. After each it posts null, or else what
// crashed it.

/** @import { Thread } from "../protocol.js" */
import { CALL, JOB_DONE, LEFT, Mailbox, RUN_JOB } from "./mailbox.js";
import { describeCrash, exported, instantiate } from "./program.js";

/** @param {MessageEvent<Thread>} event */
self.onmessage = async ({ data: thread }) => {
  const mailbox = new Mailbox(thread.mailbox);

  /** @param {unknown} error */
  const crash = (error) => {
    self.postMessage(describeCrash(error));
    // The game must not catch this and go on, so it waits here for the page to end the worker.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  };

  /** @param {number} index */
  const call = (index) => {
    for (let said = CALL; ; said = JOB_DONE) {
      mailbox.post(said, index);
      const [kind, first, second] = mailbox.blockForReply(said);
      if (kind !== RUN_JOB) return first;
      run("brinebox_run_job", first, second);
    }
  };

  /** @type {(name: string, ...values: number[]) => void} */
  const run = (name, ...values) => {
    try {
      exported(/** @type {WebAssembly.Instance} */ (instance), name)(...values);
    } catch (error) {
      crash(error);
    }
  };

  const instance = await instantiate(thread, mailbox.parameters, call).catch(crash);
  if (thread.id === 0) run("_start");
  else run("wasi_thread_start", thread.id, thread.argument);
  self.postMessage(null);
  mailbox.post(LEFT);
};
