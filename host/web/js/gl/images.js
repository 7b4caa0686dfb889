// What textures and renderbuffers cost.

/** @import { Context } from "./context.js" */
import { BLOCKS } from "./table.generated.js";

/** @typedef {[width: number, height: number, depth: number]} Extent */

const GL = WebGL2RenderingContext;
const CUBE_FACES = 6;
/** No texture has more. */
const MAX_LEVELS = 32;

/** @type {Record<number, [binding: number, longestSide: number]>} */
const TARGETS = {
  [GL.TEXTURE_2D]: [GL.TEXTURE_BINDING_2D, GL.MAX_TEXTURE_SIZE],
  [GL.TEXTURE_3D]: [GL.TEXTURE_BINDING_3D, GL.MAX_3D_TEXTURE_SIZE],
  [GL.TEXTURE_2D_ARRAY]: [GL.TEXTURE_BINDING_2D_ARRAY, GL.MAX_TEXTURE_SIZE],
  [GL.RENDERBUFFER]: [GL.RENDERBUFFER_BINDING, GL.MAX_RENDERBUFFER_SIZE],
};
/** For a cube map, or one of its faces. */
const CUBE = [GL.TEXTURE_BINDING_CUBE_MAP, GL.MAX_CUBE_MAP_TEXTURE_SIZE];

/** @type {WeakMap<WebGLTexture, number>} the most that generating each one's mipmaps can take */
const mipmapBytes = new WeakMap();

/**
 * @param {number} format
 * @param {Extent} extent
 */
function imageBytes(format, [width, height, depth]) {
  const [across, down, bytes] = BLOCKS[format];
  return Math.ceil(width / across) * Math.ceil(height / down) * depth * bytes;
}

/**
 * Of the levels from `first` to before `end`, in all faces.
 * @param {number} target
 * @param {number} format
 * @param {Extent} extent
 * @param {number} first
 * @param {number} end
 */
function levelsBytes(target, format, [width, height, depth], first, end) {
  const shrinks = target === GL.TEXTURE_3D;
  const levels = 32 - Math.clz32(Math.max(width, height, shrinks ? depth : 1));
  let bytes = 0;
  for (let level = first; level < Math.min(end, levels); level++) {
    const [x, y, z] = [width, height, depth].map((side) => Math.max(side >> level, 1));
    bytes += imageBytes(format, [x, y, shrinks ? z : depth]);
  }
  return bytes * (target in TARGETS ? 1 : CUBE_FACES);
}

/**
 * @param {Context} context
 * @param {number} target
 * @param {Extent} extent
 * @param {number | string} part
 * @param {number} bytes
 * @param {() => void} call
 */
function allocate(context, target, [width, height], part, bytes, call) {
  const { gl } = context;
  const [binding, longestSide] = TARGETS[target] ?? CUBE;
  const object = gl.getParameter(binding);
  // What no budget would allow is not a lack of memory.
  if (object && Math.max(width, height) > context.limit(longestSide))
    context.note(gl.INVALID_VALUE);
  else context.objects.allocate(object, part, bytes, call);
}

/**
 * Has `call` define one level of the bound texture.
 * @param {Context} context
 * @param {number} target
 * @param {number} level
 * @param {number} format
 * @param {Extent} extent
 * @param {() => void} call
 */
export function defineImage(context, target, level, format, extent, call) {
  if (level >= MAX_LEVELS) return context.note(GL.INVALID_VALUE);
  const part = target * MAX_LEVELS + level;
  allocate(context, target, extent, part, imageBytes(format, extent), () => {
    call();
    const texture = context.gl.getParameter((TARGETS[target] ?? CUBE)[0]);
    const bytes = levelsBytes(target, format, extent, 1, MAX_LEVELS);
    if (texture) mipmapBytes.set(texture, Math.max(bytes, mipmapBytes.get(texture) ?? 0));
  });
}

/**
 * Has `call` define all levels of the bound texture.
 * @param {Context} context
 * @param {number} target
 * @param {number} levels
 * @param {number} format
 * @param {Extent} extent
 * @param {() => void} call
 */
export function defineStorage(context, target, levels, format, extent, call) {
  const bytes = levelsBytes(target, format, extent, 0, levels);
  allocate(context, target, extent, "storage", bytes, call);
}

/**
 * @param {Context} context
 * @param {number} samples
 * @param {number} format
 * @param {Extent} extent
 * @param {() => void} call
 */
export function defineRenderbuffer(context, samples, format, extent, call) {
  // A driver rounds the samples up, and refuses too many.
  const count = samples === 0 ? 1 : Math.min(Math.max(samples, 4), context.limit(GL.MAX_SAMPLES));
  allocate(context, GL.RENDERBUFFER, extent, "storage", imageBytes(format, extent) * count, call);
}

/**
 * @param {Context} context
 * @param {number} target
 */
export function generateMipmap({ gl, objects }, target) {
  const texture = gl.getParameter((TARGETS[target] ?? CUBE)[0]);
  const bytes = mipmapBytes.get(texture) ?? 0;
  objects.allocate(texture, "mipmaps", bytes, () => gl.generateMipmap(target));
}
