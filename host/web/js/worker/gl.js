// Joins src/media/gl.rs to the replayer in ../gl, which it loads only for a game with OpenGL.

/** @import { OperationContext, Bytes, GameInput, Operations } from "../protocol.js" */
/** @import { Picture } from "../common/picture.js" */
/** @import { Core } from "./core.js" */
import { drawsInSoftware, turnUpright } from "../common/picture.js";
import { postToPage } from "./post.js";
import { wakeParked } from "./scheduling.js";
import { keepSpare } from "./spare-bytes.js";

const NOT_READY = -1;

/** @type {import("../gl/main.js").Replayer | undefined} */
let replayer;
/** @type {Picture | undefined} the latest that the page has not had */
let picture;
/** @type {Bytes | undefined} */
let reply;

/** @param {() => Promise<Core>} getCore */
export const glOperations = (getCore) => ({
  LoadGl: async () => void (await load()),

  /** @type {(operation: Operations["OpenGl"], context: OperationContext) => Promise<void>} */
  async OpenGl(operation, { signal }) {
    const { context: id, settings, budget, patience, wants_pixels: wantsPixels } = operation;
    if (settings.hardware_only && !hasHardware()) {
      throw new Error("this browser draws without a graphics processor");
    }
    const [core, { Replayer }] = await Promise.all([getCore(), load()]);
    /** @type {(input: GameInput, bytes?: Bytes) => void} for when core's present call is over */
    const tell = (input, bytes) => queueMicrotask(() => core.hear({ Game: input }, bytes));
    replayer ??= new Replayer(budget, patience, {
      show(next) {
        if (picture && "rows" in picture) keepSpare(picture.rows);
        else picture?.close();
        picture = next;
        const size = { width: next.width, height: next.height };
        tell({ Picture: size }, wantsPixels ? pixelsOf(next) : undefined);
      },
      lose: (context, sentence) => tell({ ContextLost: [context, sentence] }),
      wake: wakeParked,
    });
    signal.throwIfAborted();
    replayer.open(id, settings);
    signal.addEventListener("abort", () => replayer?.close(id));
  },
});

/**
 * @param {(address: number, length: number) => Bytes} view
 * @param {(address: number, length: number) => Uint8Array} gameView
 * @returns {Record<string, (...numbers: number[]) => unknown>}
 */
export const glImports = (view, gameView) => ({
  gl_submit: (id, address, length, ending) =>
    replayer?.submit(id, gameView(address, length), ending),
  gl_take_reply: (id) => (reply = replayer?.takeReply(id))?.length ?? NOT_READY,
  gl_copy_reply: (address) => reply && view(address, reply.length).set(reply),
  gl_show() {
    if (!picture) return;
    postToPage({ Picture: picture }, ["rows" in picture ? picture.rows.buffer : picture]);
    picture = undefined;
  },
});

function load() {
  return import("../gl/main.js").catch((cause) => {
    const advice = "check your connection, and reload the page";
    throw new Error(`the player's scripts for OpenGL did not arrive; ${advice}`, { cause });
  });
}

function hasHardware() {
  const gl = new OffscreenCanvas(1, 1).getContext("webgl2", { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const isSoftware = drawsInSoftware(gl);
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return !isSoftware;
}

/** @param {Picture} drawn */
function pixelsOf(drawn) {
  if ("rows" in drawn) return turnUpright({ ...drawn, rows: drawn.rows.slice() });
  const { width, height } = drawn;
  const context = new OffscreenCanvas(width, height).getContext("2d", { alpha: false });
  context?.drawImage(drawn, 0, 0);
  return context
    ? new Uint8Array(context.getImageData(0, 0, width, height).data.buffer)
    : undefined;
}
