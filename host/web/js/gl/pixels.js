// Pixels on their way to and from WebGL, which wants an array of their own type.

/** @import { Bytes } from "../protocol.js" */
import { COMPONENTS, COMPONENT_TYPES, PACKED_TYPES } from "./table.generated.js";

/** @typedef {Partial<Record<keyof typeof TIGHT, number>>} Layout */

const GL = WebGL2RenderingContext;

/** The pixel store's state between commands. */
const TIGHT = {
  PACK_ALIGNMENT: 1,
  PACK_ROW_LENGTH: 0,
  PACK_SKIP_PIXELS: 0,
  PACK_SKIP_ROWS: 0,
  UNPACK_ALIGNMENT: 1,
  UNPACK_ROW_LENGTH: 0,
  UNPACK_IMAGE_HEIGHT: 0,
  UNPACK_SKIP_PIXELS: 0,
  UNPACK_SKIP_ROWS: 0,
  UNPACK_SKIP_IMAGES: 0,
};

/** @type {Record<number, new (buffer: ArrayBuffer, start: number, length: number) => ArrayBufferView>} */
const ARRAYS = {
  [GL.BYTE]: Int8Array,
  [GL.SHORT]: Int16Array,
  [GL.INT]: Int32Array,
  [GL.FLOAT]: Float32Array,
};
/** @type {typeof ARRAYS} for all other types, by their bytes */
const UNSIGNED_ARRAYS = { 1: Uint8Array, 2: Uint16Array, 4: Uint32Array };

/**
 * @param {number} format
 * @param {number} type
 */
export function bytesPerPixel(format, type) {
  return PACKED_TYPES[type] ?? COMPONENTS[format] * COMPONENT_TYPES[type];
}

/**
 * @param {Bytes} bytes
 * @param {number} type
 */
export function typed({ buffer, byteOffset, length }, type) {
  const size = Math.min(PACKED_TYPES[type] ?? COMPONENT_TYPES[type], 4);
  return new (ARRAYS[type] ?? UNSIGNED_ARRAYS[size])(buffer, byteOffset, length / size);
}

/**
 * Makes a call with this state of the pixel store.
 * @param {import("./context.js").Context} context
 * @param {Layout} layout
 * @param {() => void} call
 */
export function withLayout(context, layout, call) {
  const { gl } = context;
  const alignment = layout.PACK_ALIGNMENT ?? layout.UNPACK_ALIGNMENT ?? 1;
  if (![1, 2, 4, 8].includes(alignment)) return context.note(gl.INVALID_VALUE);
  const names = /** @type {(keyof Layout)[]} */ (Object.keys(layout));
  for (const name of names) gl.pixelStorei(gl[name], layout[name] ?? TIGHT[name]);
  call();
  for (const name of names) gl.pixelStorei(gl[name], TIGHT[name]);
}
