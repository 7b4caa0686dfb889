// Deleting an object frees it only once nothing holds it. WebGL knows what does, with no round trip.

/** @import { Names } from "./types.generated.js" */

/** @typedef {WebGL2RenderingContext} Gl */

/**
 * Every object that another has attached. The context is left as it was.
 * @param {Gl} gl
 * @param {Names} names
 * @returns {Set<unknown>}
 */
export function findHeld(gl, names) {
  const current = gl.getParameter(gl.CURRENT_PROGRAM);
  return new Set([
    ...inVertexArrays(gl, existing(names.VertexArray)),
    ...inFramebuffers(gl, existing(names.Framebuffer)),
    ...inTransformFeedbacks(gl, existing(names.TransformFeedback)),
    ...existing(names.Program).flatMap((program) => gl.getAttachedShaders(program)),
    current,
  ]);
}

/**
 * @template Object
 * @param {(Object | null | undefined)[]} names
 */
function existing(names) {
  return names.filter((object) => object !== null && object !== undefined);
}

/**
 * @param {Gl} gl
 * @param {WebGLVertexArrayObject[]} arrays
 */
function* inVertexArrays(gl, arrays) {
  const bound = gl.getParameter(gl.VERTEX_ARRAY_BINDING);
  const attributes = gl.getParameter(gl.MAX_VERTEX_ATTRIBS);
  for (const array of [null, ...arrays]) {
    gl.bindVertexArray(array);
    yield gl.getParameter(gl.ELEMENT_ARRAY_BUFFER_BINDING);
    for (let index = 0; index < attributes; index++) {
      yield gl.getVertexAttrib(index, gl.VERTEX_ATTRIB_ARRAY_BUFFER_BINDING);
    }
  }
  gl.bindVertexArray(bound);
}

/**
 * @param {Gl} gl
 * @param {WebGLFramebuffer[]} framebuffers
 */
function* inFramebuffers(gl, framebuffers) {
  const target = gl.READ_FRAMEBUFFER;
  const bound = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING);
  const length = gl.getParameter(gl.MAX_COLOR_ATTACHMENTS);
  const colours = Array.from({ length }, (_, index) => gl.COLOR_ATTACHMENT0 + index);
  for (const framebuffer of framebuffers) {
    gl.bindFramebuffer(target, framebuffer);
    for (const point of [...colours, gl.DEPTH_ATTACHMENT, gl.STENCIL_ATTACHMENT]) {
      yield gl.getFramebufferAttachmentParameter(
        target,
        point,
        gl.FRAMEBUFFER_ATTACHMENT_OBJECT_NAME,
      );
    }
  }
  gl.bindFramebuffer(target, bound);
}

/**
 * @param {Gl} gl
 * @param {WebGLTransformFeedback[]} feedbacks
 */
function* inTransformFeedbacks(gl, feedbacks) {
  const bound = gl.getParameter(gl.TRANSFORM_FEEDBACK_BINDING);
  const length = gl.getParameter(gl.MAX_TRANSFORM_FEEDBACK_SEPARATE_ATTRIBS);
  // No other can be bound while one is running.
  const isRunning =
    gl.getParameter(gl.TRANSFORM_FEEDBACK_ACTIVE) && !gl.getParameter(gl.TRANSFORM_FEEDBACK_PAUSED);
  if (isRunning) gl.pauseTransformFeedback();
  for (const feedback of [null, ...feedbacks]) {
    gl.bindTransformFeedback(gl.TRANSFORM_FEEDBACK, feedback);
    for (let index = 0; index < length; index++) {
      yield gl.getIndexedParameter(gl.TRANSFORM_FEEDBACK_BUFFER_BINDING, index);
    }
  }
  gl.bindTransformFeedback(gl.TRANSFORM_FEEDBACK, bound);
  if (isRunning) gl.resumeTransformFeedback();
}
