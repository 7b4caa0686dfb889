/** @import { ByHand } from "./types.generated.js" */

const GL = WebGL2RenderingContext;

/** @type {Record<number, number>} */
const BINDINGS = {
  [GL.ARRAY_BUFFER]: GL.ARRAY_BUFFER_BINDING,
  [GL.ELEMENT_ARRAY_BUFFER]: GL.ELEMENT_ARRAY_BUFFER_BINDING,
  [GL.COPY_READ_BUFFER]: GL.COPY_READ_BUFFER_BINDING,
  [GL.COPY_WRITE_BUFFER]: GL.COPY_WRITE_BUFFER_BINDING,
  [GL.PIXEL_PACK_BUFFER]: GL.PIXEL_PACK_BUFFER_BINDING,
  [GL.PIXEL_UNPACK_BUFFER]: GL.PIXEL_UNPACK_BUFFER_BINDING,
  [GL.TRANSFORM_FEEDBACK_BUFFER]: GL.TRANSFORM_FEEDBACK_BUFFER_BINDING,
  [GL.UNIFORM_BUFFER]: GL.UNIFORM_BUFFER_BINDING,
};

/** @satisfies {Partial<ByHand>} */
export const bufferCommands = {
  BufferData({ gl, objects }, target, size, usage, data) {
    data.expect(size);
    objects.allocate(gl.getParameter(BINDINGS[target]), "data", size, () => {
      if (data.isNull) gl.bufferData(target, size, usage);
      else gl.bufferData(target, data.bytes(), usage);
    });
  },

  BufferSubData: ({ gl }, target, offset, data) => gl.bufferSubData(target, offset, data.bytes()),

  GetBufferSubData(context, target, offset, size) {
    const bytes = context.reply.room(size);
    if (!context.succeeds(() => context.gl.getBufferSubData(target, offset, bytes))) {
      context.reply.clear();
    }
  },
};
