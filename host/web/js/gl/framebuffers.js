/** @import { Data } from "./batch.js" */
/** @import { ByHand } from "./types.generated.js" */
import { defineRenderbuffer } from "./images.js";
import { bytesPerPixel, typed, withLayout } from "./pixels.js";

const CLEAR_VALUE_BYTES = 16;

/** @param {Data} value */
function sourceOf(value) {
  value.expect(CLEAR_VALUE_BYTES);
  return value.source;
}

/** @satisfies {Partial<ByHand>} */
export const framebufferCommands = {
  ClearBufferfv: ({ gl }, buffer, index, value) =>
    gl.clearBufferfv(buffer, index, sourceOf(value).floats, value.start),
  ClearBufferiv: ({ gl }, buffer, index, value) =>
    gl.clearBufferiv(buffer, index, sourceOf(value).ints, value.start),
  ClearBufferuiv: ({ gl }, buffer, index, value) =>
    gl.clearBufferuiv(buffer, index, sourceOf(value).words, value.start),

  RenderbufferStorageMultisample(context, target, samples, format, width, height) {
    defineRenderbuffer(context, samples, format, [width, height, 1], () =>
      context.gl.renderbufferStorageMultisample(target, samples, format, width, height),
    );
  },

  GetRenderbufferParameter: ({ gl, reply }, pname) =>
    reply.wordIfAny(gl.getRenderbufferParameter(gl.RENDERBUFFER, pname)),
  GetInternalformatSamples: ({ gl, reply }, format) =>
    reply.words(...(gl.getInternalformatParameter(gl.RENDERBUFFER, format, gl.SAMPLES) ?? [])),
  CheckFramebufferStatus: ({ gl, reply }, target) => reply.words(gl.checkFramebufferStatus(target)),

  GetFramebufferAttachmentParameter(context, ...values) {
    const ask = () => context.reply.words(context.gl.getFramebufferAttachmentParameter(...values));
    if (!context.succeeds(ask)) context.reply.clear();
  },

  ReadBuffer(context, source) {
    const { gl } = context;
    gl.readBuffer(source);
    if (gl.getParameter(gl.READ_FRAMEBUFFER_BINDING)) return;
    if (source === gl.NONE || source === gl.BACK) context.canvasReadBuffer = source;
  },
  DrawBuffers: ({ gl }, buffers) => gl.drawBuffers(buffers.words()),
  InvalidateFramebuffer: ({ gl }, target, attachments) =>
    gl.invalidateFramebuffer(target, attachments.words()),
  InvalidateSubFramebuffer: ({ gl }, target, x, y, width, height, attachments) =>
    gl.invalidateSubFramebuffer(target, attachments.words(), x, y, width, height),

  ReadPixels(context, x, y, width, height, format, type) {
    const pixels = typed(context.reply.room(width * height * bytesPerPixel(format, type)), type);
    const read = () => context.gl.readPixels(x, y, width, height, format, type, pixels);
    if (!context.succeeds(read)) context.reply.clear();
  },

  ReadPixelsToBuffer(context, x, y, width, height, format, type, offset, ...state) {
    const [PACK_ALIGNMENT, PACK_ROW_LENGTH, PACK_SKIP_PIXELS, PACK_SKIP_ROWS] = state;
    const layout = { PACK_ALIGNMENT, PACK_ROW_LENGTH, PACK_SKIP_PIXELS, PACK_SKIP_ROWS };
    withLayout(context, layout, () =>
      context.gl.readPixels(x, y, width, height, format, type, offset),
    );
  },
};
