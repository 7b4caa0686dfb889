/** @import { Context } from "./context.js" */
/** @import { ByHand } from "./types.generated.js" */
import { Malformed } from "./batch.js";
import { describeProgram } from "./program-info.js";
import * as table from "./table.generated.js";

/** What a browser keeps for a uniform's location, or for the location that an attribute is bound to. */
const LOCATION_BYTES = 128;
const UNIFORM_WORDS = 16;
const TOO_LONG = "#error this shader is too long";

/** @type {WeakMap<WebGLProgram, Context["locations"]>} */
const locationsByProgram = new WeakMap();

/** @param {WebGLProgram} program */
function locationsOf(program) {
  const locations = locationsByProgram.get(program) ?? [];
  locationsByProgram.set(program, locations);
  return locations;
}

/**
 * @param {Context} context
 * @param {WebGLProgram} program
 * @param {number} index
 * @param {string} name
 */
function bindAttribute(context, program, index, name) {
  if (name.length > table.MAX_NAME_BYTES) return context.note(context.gl.INVALID_VALUE);
  context.objects.allocate(program, `attribute ${name}`, LOCATION_BYTES + 2 * name.length, () =>
    context.gl.bindAttribLocation(program, index, name),
  );
}

/**
 * @param {Context} context
 * @param {WebGLProgram} program
 */
function link({ gl, objects }, program) {
  objects.allocate(program, "code", table.PROGRAM_BYTES, () => gl.linkProgram(program));
  locationsOf(program).length = 0;
}

/** @satisfies {Partial<ByHand>} */
export const programCommands = {
  ShaderSource({ gl, objects }, shader, data) {
    const source = data.length > table.MAX_SHADER_BYTES ? TOO_LONG : data.text();
    objects.allocate(shader, "source", source.length, () => gl.shaderSource(shader, source));
  },

  GetShaderInfo({ gl, reply }, shader) {
    reply.words(gl.getShaderParameter(shader, gl.COMPILE_STATUS));
    reply.text(gl.getShaderInfoLog(shader), table.MAX_LOG_BYTES);
  },

  BindAttribLocation: (context, program, index, name) =>
    bindAttribute(context, program, index, name.text()),

  TransformFeedbackVaryings(context, program, mode, names) {
    if (names.length > table.MAX_SHADER_BYTES) return context.note(context.gl.INVALID_VALUE);
    const lines = names.lines();
    context.objects.allocate(
      program,
      "varyings",
      names.length + LOCATION_BYTES * lines.length,
      () => context.gl.transformFeedbackVaryings(program, lines, mode),
    );
  },

  LinkProgram: link,
  GetProgramInfo: describeProgram,

  RequireAttribLocations(context, program, text) {
    if (text.length > table.MAX_SHADER_BYTES) throw new Malformed("there are too many attributes");
    const wanted = text.lines().map((line) => {
      const [, index, name] = line.match(/^(\d{1,2}) (.+)$/) ?? [];
      if (!name) throw new Malformed("an attribute has no location");
      return { index: Number(index), name };
    });
    const isElsewhere = wanted.some(
      ({ index, name }) => ![index, -1].includes(context.gl.getAttribLocation(program, name)),
    );
    if (!isElsewhere) return;
    for (const { index, name } of wanted) bindAttribute(context, program, index, name);
    link(context, program);
  },

  NameUniform({ gl, objects }, program, first, elements, text) {
    const end = first + Math.max(elements, 1);
    if (end > table.MAX_LOCATIONS) throw new Malformed("a uniform's location is too large");
    if (text.length > table.MAX_NAME_BYTES) return;
    const [locations, name] = [locationsOf(program), text.text()];
    objects.allocate(program, "locations", Math.max(end, locations.length) * LOCATION_BYTES, () => {
      while (locations.length < end) locations.push(null);
      for (let at = first; at < end; at++) {
        locations[at] = gl.getUniformLocation(program, elements ? `${name}[${at - first}]` : name);
      }
    });
  },

  UniformBlockBinding({ gl }, program, binding, name) {
    if (name.length > table.MAX_NAME_BYTES) return;
    const index = gl.getUniformBlockIndex(program, name.text());
    if (index !== gl.INVALID_INDEX) gl.uniformBlockBinding(program, index, binding);
  },

  UseProgram(context, program) {
    const { gl } = context;
    gl.useProgram(program);
    // WebGL may have refused.
    const current = gl.getParameter(gl.CURRENT_PROGRAM);
    context.locations = current ? locationsOf(current) : [];
  },

  ValidateProgram({ gl, reply }, program) {
    gl.validateProgram(program);
    reply.words(gl.getProgramParameter(program, gl.VALIDATE_STATUS));
    reply.text(gl.getProgramInfoLog(program), table.MAX_LOG_BYTES);
  },

  GetFragDataLocation({ gl, reply }, program, name) {
    reply.words(
      name.length > table.MAX_NAME_BYTES ? -1 : gl.getFragDataLocation(program, name.text()),
    );
  },

  GetUniform(context, program, index, type) {
    const { gl, reply } = context;
    const location = locationsOf(program)[index];
    const value = location ? gl.getUniform(program, location) : null;
    if (value === null) return context.note(gl.INVALID_OPERATION);
    const values = typeof value === "object" ? [...value] : [value];
    const all = Array.from({ length: UNIFORM_WORDS }, (_, at) => Number(values[at] ?? 0));
    if (type === gl.FLOAT) reply.floats(...all);
    else reply.words(...all.map(Math.round));
  },
};
