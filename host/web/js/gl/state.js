// The commands about the context as a whole.

/** @import { Context } from "./context.js" */
/** @import { ByHand } from "./types.generated.js" */
import { EXTENSIONS, LIMITS, MAX_ATTRIBS } from "./table.generated.js";

/** Colour, and the copy that is being shown. */
const COLOUR_BYTES = 8;
const DEPTH_STENCIL_BYTES = 4;
const ANTIALIAS_SAMPLES = 4;
/** Its name comes with its extension. */
const MAX_ANISOTROPY = 0x84ff;

/**
 * @param {Context} context
 * @param {number} width
 * @param {number} height
 */
export function resize(context, width, height) {
  const { gl, canvas, settings } = context;
  const longest = Math.min(settings.max_side, context.limit(gl.MAX_RENDERBUFFER_SIZE));
  if (width === 0 || height === 0 || Math.max(width, height) > longest) {
    return context.note(gl.INVALID_VALUE);
  }
  const pixelBytes = COLOUR_BYTES + (settings.depth || settings.stencil ? DEPTH_STENCIL_BYTES : 0);
  const bytes = width * height * pixelBytes * (settings.antialias ? ANTIALIAS_SAMPLES : 1);
  context.objects.allocate(canvas, "pixels", bytes, () => {
    // A canvas that keeps its size also keeps its pixels.
    canvas.width = 0;
    canvas.height = height;
    canvas.width = width;
  });
}

/** @param {Context} context */
function describe({ gl, reply }) {
  const present = EXTENSIONS.filter((name) => gl.getExtension(name));
  const bits = present.reduce((sum, name) => sum | (1n << BigInt(EXTENSIONS.indexOf(name))), 0n);
  reply.words(Number(bits & 0xffffffffn), Number(bits >> 32n), gl.getParameter(gl.SAMPLES));

  const anisotropy = gl.getExtension("EXT_texture_filter_anisotropic");
  for (const [pname, element, isFloat] of LIMITS) {
    const answer = pname === MAX_ANISOTROPY && !anisotropy ? 0 : gl.getParameter(pname);
    const value = ArrayBuffer.isView(answer)
      ? /** @type {Float32Array} */ (answer)[element]
      : answer;
    if (isFloat) reply.floats(value);
    else reply.words(Math.min(value, pname === gl.MAX_VERTEX_ATTRIBS ? MAX_ATTRIBS : 2 ** 31 - 1));
  }

  const unmasked = gl.getExtension("WEBGL_debug_renderer_info");
  reply.text(gl.getParameter(unmasked?.UNMASKED_VENDOR_WEBGL ?? gl.VENDOR));
  reply.text(gl.getParameter(unmasked?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
}

/** @satisfies {Partial<ByHand>} */
export const stateCommands = {
  Stage: (_, total, data) => data.stage(total),
  CollectErrors: (context, areLate) => context.collectErrors(areLate),
  Resize: resize,
  GetContextInfo: describe,
  Finish: (context) => context.fence()(),
  GetInteger: ({ gl, reply }, pname) => reply.wordIfAny(gl.getParameter(pname)),

  async GetQueryObject(context, query, waits) {
    const { gl, reply } = context;
    const isAvailable = () => gl.getQueryParameter(query, gl.QUERY_RESULT_AVAILABLE);
    if (isAvailable() === null) return;
    // The turn alone lets a game that asks over and over see the answer change.
    await context.until(() => !waits || isAvailable());
    const hasResult = isAvailable();
    reply.words(hasResult, hasResult ? gl.getQueryParameter(query, gl.QUERY_RESULT) : 0);
  },
};
