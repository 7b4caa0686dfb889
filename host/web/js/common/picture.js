// What OpenGL has drawn, on its way from the worker to the page.

/** @import { Bytes } from "../protocol.js" */

/** @typedef {{ width: number, height: number, rows: Bytes }} ReadPicture as RGBA, from the bottom up */
/** @typedef {ImageBitmap | ReadPicture} Picture */

/** A browser that was told to use no GPU does not count these as a caveat. */
const SOFTWARE_RENDERERS = /llvmpipe|softpipe|SwiftShader|Basic Render/;

/** @param {WebGL2RenderingContext} gl */
export function drawsInSoftware(gl) {
  const unmasked = gl.getExtension("WEBGL_debug_renderer_info");
  return SOFTWARE_RENDERERS.test(gl.getParameter(unmasked?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
}

/**
 * Gives the picture's own bytes, made opaque and turned to start at the top.
 * @param {ReadPicture} picture
 */
export function turnUpright({ width, height, rows }) {
  const pixels = new Int32Array(rows.buffer);
  for (let top = 0, bottom = (height - 1) * width; top <= bottom; top += width, bottom -= width) {
    for (let x = 0; x < width; x++) {
      const upper = pixels[top + x];
      pixels[top + x] = pixels[bottom + x] | 0xff000000;
      pixels[bottom + x] = upper | 0xff000000;
    }
  }
  return rows;
}
