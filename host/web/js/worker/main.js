// The worker that has the Rust half, and so the game's files, downloads and requests.

/** @import { Bytes, Input, Program } from "../protocol.js" */
import { messageOf } from "../common/messages.js";
import { Core } from "./core.js";
import { fileOperations } from "./files.js";
import { glOperations } from "./gl.js";
import { networkOperations } from "./network.js";
import { compile, launch } from "./launch.js";
import { lent } from "./lent.js";
import { holdMessages, postToPage } from "./post.js";
import { doWithoutPage, sleep } from "./scheduling.js";
import { keepSpare } from "./spare-bytes.js";
import { putTogether } from "./streams.js";

/** @type {Program} */
let program;

/** @type {(bytes: ArrayBuffer) => void} */
let onModule;

/** @type {Promise<Core>} */
const loading = new Promise((resolve) => (onModule = resolve)).then((file) =>
  Core.load(putTogether(new Uint8Array(file)), {
    ...fileOperations,
    ...glOperations(() => loading),
    ...networkOperations,
    Sleep: (milliseconds, { signal }) => sleep(milliseconds, signal),
    Compile: async (plan, { bytes }) => void (program = await compile(plan, bytes)),
    Run: async (_, { bytes }) => launch(await loading, program, bytes),
  }),
);

// The stock page starts this worker before the player is there to listen.
holdMessages(new Promise((resolve) => self.addEventListener("message", resolve, { once: true })));

// The page hears of a worker's errors, but not of its rejections, and would wait for ever.
self.onunhandledrejection = (event) => {
  event.preventDefault();
  postToPage({ Broken: messageOf(event.reason) });
};

/** @param {MessageEvent<ArrayBuffer | { lends: string } | { spare: Bytes } | { input: Input, bytes?: Bytes }>} event */
self.onmessage = async ({ data, ports }) => {
  if (data instanceof ArrayBuffer) return onModule(data);
  if ("lends" in data) return void lent.set(data.lends, ports[0]);
  if ("spare" in data) return keepSpare(data.spare);
  if ("Quit" in data.input) doWithoutPage();
  (await loading).hear(data.input, data.bytes);
};
