/** @import { Context } from "./context.js" */
import { MAX_LOG_BYTES } from "./table.generated.js";

const GL = WebGL2RenderingContext;

const COUNTS = [
  GL.ACTIVE_ATTRIBUTES,
  GL.ACTIVE_UNIFORMS,
  GL.ACTIVE_UNIFORM_BLOCKS,
  GL.TRANSFORM_FEEDBACK_VARYINGS,
];
const OF_UNIFORM = [
  GL.UNIFORM_BLOCK_INDEX,
  GL.UNIFORM_OFFSET,
  GL.UNIFORM_ARRAY_STRIDE,
  GL.UNIFORM_MATRIX_STRIDE,
  GL.UNIFORM_IS_ROW_MAJOR,
];
const OF_BLOCK = [
  GL.UNIFORM_BLOCK_DATA_SIZE,
  GL.UNIFORM_BLOCK_REFERENCED_BY_VERTEX_SHADER,
  GL.UNIFORM_BLOCK_REFERENCED_BY_FRAGMENT_SHADER,
];

/**
 * Answers `GetProgramInfo`.
 * @param {Context} context
 * @param {WebGLProgram} program
 */
export function describeProgram({ gl, reply }, program) {
  const isLinked = gl.getProgramParameter(program, gl.LINK_STATUS);
  /** @type {number[]} */
  const counts = COUNTS.map((pname) => (isLinked ? gl.getProgramParameter(program, pname) : 0));
  reply.words(isLinked);
  reply.text(gl.getProgramInfoLog(program), MAX_LOG_BYTES);
  reply.words(...counts);

  /** @type {(info: WebGLActiveInfo | null, more: number[]) => void} */
  const add = (info, more) => {
    reply.words(info?.type ?? 0, info?.size ?? 0, ...more);
    reply.text(info?.name ?? "");
  };
  const [attributes, uniforms, blocks, varyings] = counts.map((count) => [...Array(count).keys()]);
  for (const index of attributes) {
    const info = gl.getActiveAttrib(program, index);
    add(info, [gl.getAttribLocation(program, info?.name ?? "")]);
  }
  const ask = (/** @type {number} */ pname) => gl.getActiveUniforms(program, uniforms, pname);
  const columns = uniforms.length > 0 ? OF_UNIFORM.map(ask) : [];
  for (const index of uniforms) {
    const row = columns.map((column) => column[index]);
    add(gl.getActiveUniform(program, index), row);
  }
  for (const index of blocks) {
    reply.words(
      ...OF_BLOCK.map((pname) => gl.getActiveUniformBlockParameter(program, index, pname)),
    );
    reply.text(gl.getActiveUniformBlockName(program, index));
  }
  for (const index of varyings) add(gl.getTransformFeedbackVarying(program, index), []);
}
