// A command takes its pixels from the batch, or with `FromBuffer` from the bound unpack buffer.
// WebGL refuses either form when the other is due.

/** @import { Data } from "./batch.js" */
/** @import { ByHand } from "./types.generated.js" */
import { defineImage, defineStorage, generateMipmap } from "./images.js";
import { bytesPerPixel, typed, withLayout } from "./pixels.js";

/**
 * @param {Data} data
 * @param {number} count
 * @param {number} format
 * @param {number} type
 */
function pixelsOf(data, count, format, type) {
  data.expect(count * bytesPerPixel(format, type));
  return data.isNull ? null : typed(data.bytes(), type);
}

/** @param {number[]} state as a 2D command has it */
function flat([UNPACK_ALIGNMENT, UNPACK_ROW_LENGTH, UNPACK_SKIP_PIXELS, UNPACK_SKIP_ROWS]) {
  return { UNPACK_ALIGNMENT, UNPACK_ROW_LENGTH, UNPACK_SKIP_PIXELS, UNPACK_SKIP_ROWS };
}

/** @param {number[]} state as a 3D command has it */
function deep([alignment, rowLength, UNPACK_IMAGE_HEIGHT, pixels, rows, UNPACK_SKIP_IMAGES]) {
  return { ...flat([alignment, rowLength, pixels, rows]), UNPACK_IMAGE_HEIGHT, UNPACK_SKIP_IMAGES };
}

/** @satisfies {Partial<ByHand>} */
export const textureCommands = {
  GenerateMipmap: generateMipmap,

  TexStorage2D(context, target, levels, internal, width, height) {
    defineStorage(context, target, levels, internal, [width, height, 1], () =>
      context.gl.texStorage2D(target, levels, internal, width, height),
    );
  },

  TexStorage3D(context, target, levels, internal, width, height, depth) {
    defineStorage(context, target, levels, internal, [width, height, depth], () =>
      context.gl.texStorage3D(target, levels, internal, width, height, depth),
    );
  },

  TexImage2D(context, target, level, internal, width, height, format, type, data) {
    const pixels = pixelsOf(data, width * height, format, type);
    defineImage(context, target, level, internal, [width, height, 1], () =>
      context.gl.texImage2D(target, level, internal, width, height, 0, format, type, pixels),
    );
  },

  TexImage3D(context, target, level, internal, width, height, depth, format, type, data) {
    const pixels = pixelsOf(data, width * height * depth, format, type);
    defineImage(context, target, level, internal, [width, height, depth], () =>
      context.gl.texImage3D(target, level, internal, width, height, depth, 0, format, type, pixels),
    );
  },

  TexSubImage2D({ gl }, target, level, x, y, width, height, format, type, data) {
    const pixels = pixelsOf(data, width * height, format, type);
    gl.texSubImage2D(target, level, x, y, width, height, format, type, pixels);
  },

  TexSubImage3D({ gl }, target, level, x, y, z, width, height, depth, format, type, data) {
    const pixels = pixelsOf(data, width * height * depth, format, type);
    gl.texSubImage3D(target, level, x, y, z, width, height, depth, format, type, pixels);
  },

  CompressedTexImage2D(context, target, level, format, width, height, data) {
    defineImage(context, target, level, format, [width, height, 1], () =>
      context.gl.compressedTexImage2D(target, level, format, width, height, 0, data.bytes()),
    );
  },

  CompressedTexImage3D(context, target, level, format, width, height, depth, data) {
    defineImage(context, target, level, format, [width, height, depth], () =>
      context.gl.compressedTexImage3D(target, level, format, width, height, depth, 0, data.bytes()),
    );
  },

  CompressedTexSubImage2D({ gl }, target, level, x, y, width, height, format, data) {
    gl.compressedTexSubImage2D(target, level, x, y, width, height, format, data.bytes());
  },

  CompressedTexSubImage3D({ gl }, target, level, x, y, z, width, height, depth, format, data) {
    gl.compressedTexSubImage3D(target, level, x, y, z, width, height, depth, format, data.bytes());
  },

  TexImage2DFromBuffer(context, target, level, internal, width, height, ...rest) {
    const [format, type, offset, ...state] = rest;
    withLayout(context, flat(state), () =>
      defineImage(context, target, level, internal, [width, height, 1], () =>
        context.gl.texImage2D(target, level, internal, width, height, 0, format, type, offset),
      ),
    );
  },

  TexImage3DFromBuffer(context, target, level, internal, width, height, depth, ...rest) {
    const [{ gl }, [format, type, offset, ...state]] = [context, rest];
    withLayout(context, deep(state), () =>
      defineImage(context, target, level, internal, [width, height, depth], () =>
        gl.texImage3D(target, level, internal, width, height, depth, 0, format, type, offset),
      ),
    );
  },

  TexSubImage2DFromBuffer(context, target, level, x, y, width, height, ...rest) {
    const [format, type, offset, ...state] = rest;
    withLayout(context, flat(state), () =>
      context.gl.texSubImage2D(target, level, x, y, width, height, format, type, offset),
    );
  },

  TexSubImage3DFromBuffer(context, target, level, x, y, z, width, height, depth, ...rest) {
    const [format, type, offset, ...state] = rest;
    withLayout(context, deep(state), () =>
      context.gl.texSubImage3D(target, level, x, y, z, width, height, depth, format, type, offset),
    );
  },

  CompressedTexImage2DFromBuffer(context, target, level, format, width, height, size, offset) {
    defineImage(context, target, level, format, [width, height, 1], () =>
      context.gl.compressedTexImage2D(target, level, format, width, height, 0, size, offset),
    );
  },

  CompressedTexImage3DFromBuffer(context, target, level, format, width, height, depth, ...range) {
    defineImage(context, target, level, format, [width, height, depth], () =>
      context.gl.compressedTexImage3D(target, level, format, width, height, depth, 0, ...range),
    );
  },

  CompressedTexSubImage2DFromBuffer: ({ gl }, ...values) => gl.compressedTexSubImage2D(...values),
  CompressedTexSubImage3DFromBuffer: ({ gl }, ...values) => gl.compressedTexSubImage3D(...values),

  CopyTexImage2D(context, target, level, internal, x, y, width, height) {
    defineImage(context, target, level, internal, [width, height, 1], () =>
      context.gl.copyTexImage2D(target, level, internal, x, y, width, height, 0),
    );
  },
};
