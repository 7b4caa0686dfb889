// Generated from host/gl/src/table by `cargo xtask generate`. Do not edit.

/** @import { ByHand, Command } from "./types.generated.js" */
import { floats, ints, words } from "./batch.js";

const INVALID_ENUM = 1280;
const INVALID_VALUE = 1281;
const INVALID_OPERATION = 1282;
const ATTACHMENT_PARAMETER = new Set([33298, 33299, 33300, 33301, 33302, 33303, 33297, 33296]);
const BUFFER_TARGET = new Set([34962, 34963, 36662, 36663, 35051, 35052, 35982, 35345]);
const BUFFER_USAGE = new Set([35040, 35041, 35042, 35044, 35045, 35046, 35048, 35049, 35050]);
const COLOR_BUFFER = new Set([0, 1029, 36064, 36065, 36066, 36067, 36068, 36069, 36070, 36071, 36072, 36073, 36074, 36075, 36076, 36077, 36078, 36079]);
const COMPRESSED_FORMAT = new Set([33776, 33777, 33778, 33779, 35916, 35917, 35918, 35919, 36283, 36284, 36285, 36286, 36492, 36493, 36494, 36495, 37488, 37489, 37490, 37491, 37492, 37493, 37494, 37495, 37496, 37497, 37808, 37809, 37810, 37811, 37812, 37813, 37814, 37815, 37816, 37817, 37818, 37819, 37820, 37821, 37840, 37841, 37842, 37843, 37844, 37845, 37846, 37847, 37848, 37849, 37850, 37851, 37852, 37853]);
const DISCARDED_ATTACHMENT = new Set([36064, 36065, 36066, 36067, 36068, 36069, 36070, 36071, 36072, 36073, 36074, 36075, 36076, 36077, 36078, 36079, 36096, 36128, 33306, 6144, 6145, 6146]);
const FEEDBACK_MODE = new Set([35980, 35981]);
const FLOAT_CLEAR_BUFFER = new Set([6144, 6145]);
const FRAMEBUFFER_STATE = new Set([3410, 3411, 3412, 3413, 3414, 3415, 32937, 32936, 35739, 35738]);
const FRAMEBUFFER_TARGET = new Set([36160, 36009, 36008]);
const IMAGE_2D_TARGET = new Set([3553, 34069, 34070, 34071, 34072, 34073, 34074]);
const INT_CLEAR_BUFFER = new Set([6144, 6146]);
const PIXEL_FORMAT = new Set([6403, 36244, 33319, 33320, 6407, 36248, 6408, 36249, 6406, 6409, 6410, 6402, 34041]);
const PIXEL_TYPE = new Set([5120, 5121, 5122, 5123, 5124, 5125, 5131, 5126, 33635, 32819, 32820, 33640, 35899, 35902, 34042, 36269]);
const QUERIED_ATTACHMENT = new Set([36064, 36065, 36066, 36067, 36068, 36069, 36070, 36071, 36072, 36073, 36074, 36075, 36076, 36077, 36078, 36079, 36096, 36128, 33306, 1029, 6145, 6146]);
const RENDERBUFFER_FORMAT = new Set([33321, 33325, 33326, 33323, 33327, 33328, 32849, 36194, 35898, 32856, 35907, 32855, 32854, 32857, 34842, 34836, 33330, 33329, 33332, 33331, 33334, 33333, 33336, 33335, 33338, 33337, 33340, 33339, 36220, 36238, 36214, 36232, 36208, 36226, 36975, 33189, 33190, 36012, 35056, 36013, 36168]);
const RENDERBUFFER_PARAMETER = new Set([36162, 36163, 36164, 36011, 36176, 36177, 36178, 36179, 36180, 36181]);
const RENDERBUFFER_TARGET = new Set([36161]);
const SHADER_TYPE = new Set([35633, 35632]);
const STORAGE_FORMAT = new Set([33321, 36756, 33325, 33326, 33323, 36757, 33327, 33328, 32849, 35905, 36194, 36758, 35898, 35901, 34843, 34837, 32856, 35907, 36759, 32855, 32854, 32857, 34842, 34836, 33330, 33329, 33332, 33331, 33334, 33333, 33336, 33335, 33338, 33337, 33340, 33339, 36221, 36239, 36215, 36233, 36209, 36227, 36220, 36238, 36214, 36232, 36208, 36226, 36975, 33189, 33190, 36012, 35056, 36013, 33776, 33777, 33778, 33779, 35916, 35917, 35918, 35919, 36283, 36284, 36285, 36286, 36492, 36493, 36494, 36495, 37488, 37489, 37490, 37491, 37492, 37493, 37494, 37495, 37496, 37497, 37808, 37809, 37810, 37811, 37812, 37813, 37814, 37815, 37816, 37817, 37818, 37819, 37820, 37821, 37840, 37841, 37842, 37843, 37844, 37845, 37846, 37847, 37848, 37849, 37850, 37851, 37852, 37853]);
const TEXTURE_2D_TARGET = new Set([3553, 34067]);
const TEXTURE_3D_TARGET = new Set([32879, 35866]);
const TEXTURE_FORMAT = new Set([6408, 6407, 6410, 6409, 6406, 33321, 36756, 33325, 33326, 33323, 36757, 33327, 33328, 32849, 35905, 36194, 36758, 35898, 35901, 34843, 34837, 32856, 35907, 36759, 32855, 32854, 32857, 34842, 34836, 33330, 33329, 33332, 33331, 33334, 33333, 33336, 33335, 33338, 33337, 33340, 33339, 36221, 36239, 36215, 36233, 36209, 36227, 36220, 36238, 36214, 36232, 36208, 36226, 36975, 33189, 33190, 36012, 35056, 36013]);
const TEXTURE_TARGET = new Set([3553, 34067, 32879, 35866]);
const UINT_CLEAR_BUFFER = new Set([6144]);
const UNIFORM_SCALAR = new Set([5126, 5124, 5125]);

/** @type {(...fields: [number, number, boolean, boolean, Command["run"]]) => Command} */
const command = (parameters, unit, mayBeNull, isQuery, run) => ({ parameters, unit, mayBeNull, isQuery, run });

/** @type {(byHand: ByHand) => Command[]} */
export const commandsFor = (byHand) => [
  command(2, 1, false, false, (c, at) => {
    if (ints[at + 1] < 0) return c.note(INVALID_VALUE);
    return byHand.Stage(c, ints[at + 1], c.data);
  }),
  command(1, 0, false, false, (c, at) => {
    return byHand.CollectErrors(c, words[at + 1] !== 0);
  }),
  command(2, 0, false, false, (c, at) => {
    if (ints[at + 1] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 2] < 0) return c.note(INVALID_VALUE);
    return byHand.Resize(c, ints[at + 1], ints[at + 2]);
  }),
  command(0, 0, false, true, (c) => {
    return byHand.GetContextInfo(c);
  }),
  command(0, 0, false, false, (c) => {
    c.gl.flush();
  }),
  command(0, 0, false, true, (c) => {
    return byHand.Finish(c);
  }),
  command(1, 0, false, true, (c, at) => {
    if (!FRAMEBUFFER_STATE.has(words[at + 1])) return c.note(INVALID_ENUM);
    return byHand.GetInteger(c, words[at + 1]);
  }),
  command(1, 0, false, false, (c, at) => {
    c.objects.add("Buffer", words[at + 1], () => c.gl.createBuffer());
  }),
  command(1, 0, false, false, (c, at) => {
    const name = c.names.Buffer[words[at + 1]];
    if (!name) return c.note(INVALID_OPERATION);
    c.gl.deleteBuffer(name);
    c.objects.remove("Buffer", words[at + 1]);
  }),
  command(1, 0, false, false, (c, at) => {
    c.objects.add("Texture", words[at + 1], () => c.gl.createTexture());
  }),
  command(1, 0, false, false, (c, at) => {
    const name = c.names.Texture[words[at + 1]];
    if (!name) return c.note(INVALID_OPERATION);
    c.gl.deleteTexture(name);
    c.objects.remove("Texture", words[at + 1]);
  }),
  command(1, 0, false, false, (c, at) => {
    c.objects.add("Framebuffer", words[at + 1], () => c.gl.createFramebuffer());
  }),
  command(1, 0, false, false, (c, at) => {
    const name = c.names.Framebuffer[words[at + 1]];
    if (!name) return c.note(INVALID_OPERATION);
    c.gl.deleteFramebuffer(name);
    c.objects.remove("Framebuffer", words[at + 1]);
  }),
  command(1, 0, false, false, (c, at) => {
    c.objects.add("Renderbuffer", words[at + 1], () => c.gl.createRenderbuffer());
  }),
  command(1, 0, false, false, (c, at) => {
    const name = c.names.Renderbuffer[words[at + 1]];
    if (!name) return c.note(INVALID_OPERATION);
    c.gl.deleteRenderbuffer(name);
    c.objects.remove("Renderbuffer", words[at + 1]);
  }),
  command(1, 0, false, false, (c, at) => {
    c.objects.add("VertexArray", words[at + 1], () => c.gl.createVertexArray());
  }),
  command(1, 0, false, false, (c, at) => {
    const name = c.names.VertexArray[words[at + 1]];
    if (!name) return c.note(INVALID_OPERATION);
    c.gl.deleteVertexArray(name);
    c.objects.remove("VertexArray", words[at + 1]);
  }),
  command(1, 0, false, false, (c, at) => {
    c.objects.add("Sampler", words[at + 1], () => c.gl.createSampler());
  }),
  command(1, 0, false, false, (c, at) => {
    const name = c.names.Sampler[words[at + 1]];
    if (!name) return c.note(INVALID_OPERATION);
    c.gl.deleteSampler(name);
    c.objects.remove("Sampler", words[at + 1]);
  }),
  command(1, 0, false, false, (c, at) => {
    c.objects.add("Query", words[at + 1], () => c.gl.createQuery());
  }),
  command(1, 0, false, false, (c, at) => {
    const name = c.names.Query[words[at + 1]];
    if (!name) return c.note(INVALID_OPERATION);
    c.gl.deleteQuery(name);
    c.objects.remove("Query", words[at + 1]);
  }),
  command(1, 0, false, false, (c, at) => {
    c.objects.add("TransformFeedback", words[at + 1], () => c.gl.createTransformFeedback());
  }),
  command(1, 0, false, false, (c, at) => {
    const name = c.names.TransformFeedback[words[at + 1]];
    if (!name) return c.note(INVALID_OPERATION);
    c.gl.deleteTransformFeedback(name);
    c.objects.remove("TransformFeedback", words[at + 1]);
  }),
  command(2, 0, false, false, (c, at) => {
    if (!SHADER_TYPE.has(words[at + 2])) return c.note(INVALID_ENUM);
    c.objects.add("Shader", words[at + 1], () => c.gl.createShader(words[at + 2]));
  }),
  command(1, 0, false, false, (c, at) => {
    const name = c.names.Shader[words[at + 1]];
    if (!name) return c.note(INVALID_OPERATION);
    c.gl.deleteShader(name);
    c.objects.remove("Shader", words[at + 1]);
  }),
  command(1, 0, false, false, (c, at) => {
    c.objects.add("Program", words[at + 1], () => c.gl.createProgram());
  }),
  command(1, 0, false, false, (c, at) => {
    const name = c.names.Program[words[at + 1]];
    if (!name) return c.note(INVALID_OPERATION);
    c.gl.deleteProgram(name);
    c.objects.remove("Program", words[at + 1]);
  }),
  command(1, 0, false, false, (c, at) => {
    c.gl.enable(words[at + 1]);
  }),
  command(1, 0, false, false, (c, at) => {
    c.gl.disable(words[at + 1]);
  }),
  command(4, 0, false, false, (c, at) => {
    c.gl.blendColor(floats[at + 1], floats[at + 2], floats[at + 3], floats[at + 4]);
  }),
  command(2, 0, false, false, (c, at) => {
    c.gl.blendEquationSeparate(words[at + 1], words[at + 2]);
  }),
  command(4, 0, false, false, (c, at) => {
    c.gl.blendFuncSeparate(words[at + 1], words[at + 2], words[at + 3], words[at + 4]);
  }),
  command(4, 0, false, false, (c, at) => {
    c.gl.clearColor(floats[at + 1], floats[at + 2], floats[at + 3], floats[at + 4]);
  }),
  command(1, 0, false, false, (c, at) => {
    c.gl.clearDepth(floats[at + 1]);
  }),
  command(1, 0, false, false, (c, at) => {
    c.gl.clearStencil(ints[at + 1]);
  }),
  command(4, 0, false, false, (c, at) => {
    c.gl.colorMask(words[at + 1] !== 0, words[at + 2] !== 0, words[at + 3] !== 0, words[at + 4] !== 0);
  }),
  command(1, 0, false, false, (c, at) => {
    c.gl.cullFace(words[at + 1]);
  }),
  command(1, 0, false, false, (c, at) => {
    c.gl.depthFunc(words[at + 1]);
  }),
  command(1, 0, false, false, (c, at) => {
    c.gl.depthMask(words[at + 1] !== 0);
  }),
  command(2, 0, false, false, (c, at) => {
    c.gl.depthRange(floats[at + 1], floats[at + 2]);
  }),
  command(1, 0, false, false, (c, at) => {
    c.gl.frontFace(words[at + 1]);
  }),
  command(2, 0, false, false, (c, at) => {
    c.gl.hint(words[at + 1], words[at + 2]);
  }),
  command(1, 0, false, false, (c, at) => {
    c.gl.lineWidth(floats[at + 1]);
  }),
  command(2, 0, false, false, (c, at) => {
    c.gl.polygonOffset(floats[at + 1], floats[at + 2]);
  }),
  command(2, 0, false, false, (c, at) => {
    c.gl.sampleCoverage(floats[at + 1], words[at + 2] !== 0);
  }),
  command(4, 0, false, false, (c, at) => {
    c.gl.scissor(ints[at + 1], ints[at + 2], ints[at + 3], ints[at + 4]);
  }),
  command(4, 0, false, false, (c, at) => {
    c.gl.stencilFuncSeparate(words[at + 1], words[at + 2], ints[at + 3], words[at + 4]);
  }),
  command(2, 0, false, false, (c, at) => {
    c.gl.stencilMaskSeparate(words[at + 1], words[at + 2]);
  }),
  command(4, 0, false, false, (c, at) => {
    c.gl.stencilOpSeparate(words[at + 1], words[at + 2], words[at + 3], words[at + 4]);
  }),
  command(4, 0, false, false, (c, at) => {
    c.gl.viewport(ints[at + 1], ints[at + 2], ints[at + 3], ints[at + 4]);
  }),
  command(2, 0, false, false, (c, at) => {
    const buffer = c.names.Buffer[words[at + 2]];
    if (buffer === undefined) return c.note(INVALID_OPERATION);
    c.gl.bindBuffer(words[at + 1], buffer);
  }),
  command(3, 0, false, false, (c, at) => {
    const buffer = c.names.Buffer[words[at + 3]];
    if (buffer === undefined) return c.note(INVALID_OPERATION);
    c.gl.bindBufferBase(words[at + 1], words[at + 2], buffer);
  }),
  command(5, 0, false, false, (c, at) => {
    const buffer = c.names.Buffer[words[at + 3]];
    if (buffer === undefined) return c.note(INVALID_OPERATION);
    c.gl.bindBufferRange(words[at + 1], words[at + 2], buffer, ints[at + 4], ints[at + 5]);
  }),
  command(4, 1, true, false, (c, at) => {
    if (!BUFFER_TARGET.has(words[at + 1])) return c.note(INVALID_ENUM);
    if (ints[at + 2] < 0) return c.note(INVALID_VALUE);
    if (!BUFFER_USAGE.has(words[at + 3])) return c.note(INVALID_ENUM);
    return byHand.BufferData(c, words[at + 1], ints[at + 2], words[at + 3], c.data);
  }),
  command(3, 1, false, false, (c, at) => {
    if (!BUFFER_TARGET.has(words[at + 1])) return c.note(INVALID_ENUM);
    if (ints[at + 2] < 0) return c.note(INVALID_VALUE);
    return byHand.BufferSubData(c, words[at + 1], ints[at + 2], c.data);
  }),
  command(5, 0, false, false, (c, at) => {
    c.gl.copyBufferSubData(words[at + 1], words[at + 2], ints[at + 3], ints[at + 4], ints[at + 5]);
  }),
  command(3, 0, false, true, (c, at) => {
    if (!BUFFER_TARGET.has(words[at + 1])) return c.note(INVALID_ENUM);
    if (ints[at + 2] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 3] < 0) return c.note(INVALID_VALUE);
    return byHand.GetBufferSubData(c, words[at + 1], ints[at + 2], ints[at + 3]);
  }),
  command(1, 0, false, false, (c, at) => {
    const array = c.names.VertexArray[words[at + 1]];
    if (array === undefined) return c.note(INVALID_OPERATION);
    c.gl.bindVertexArray(array);
  }),
  command(1, 0, false, false, (c, at) => {
    c.gl.enableVertexAttribArray(words[at + 1]);
  }),
  command(1, 0, false, false, (c, at) => {
    c.gl.disableVertexAttribArray(words[at + 1]);
  }),
  command(6, 0, false, false, (c, at) => {
    c.gl.vertexAttribPointer(words[at + 1], ints[at + 2], words[at + 3], words[at + 4] !== 0, ints[at + 5], ints[at + 6]);
  }),
  command(5, 0, false, false, (c, at) => {
    c.gl.vertexAttribIPointer(words[at + 1], ints[at + 2], words[at + 3], ints[at + 4], ints[at + 5]);
  }),
  command(2, 0, false, false, (c, at) => {
    c.gl.vertexAttribDivisor(words[at + 1], words[at + 2]);
  }),
  command(5, 0, false, false, (c, at) => {
    c.gl.vertexAttrib4f(words[at + 1], floats[at + 2], floats[at + 3], floats[at + 4], floats[at + 5]);
  }),
  command(5, 0, false, false, (c, at) => {
    c.gl.vertexAttribI4i(words[at + 1], ints[at + 2], ints[at + 3], ints[at + 4], ints[at + 5]);
  }),
  command(5, 0, false, false, (c, at) => {
    c.gl.vertexAttribI4ui(words[at + 1], words[at + 2], words[at + 3], words[at + 4], words[at + 5]);
  }),
  command(1, 0, false, false, (c, at) => {
    c.gl.clear(words[at + 1]);
  }),
  command(3, 16, false, false, (c, at) => {
    if (!FLOAT_CLEAR_BUFFER.has(words[at + 1])) return c.note(INVALID_ENUM);
    return byHand.ClearBufferfv(c, words[at + 1], ints[at + 2], c.data);
  }),
  command(3, 16, false, false, (c, at) => {
    if (!INT_CLEAR_BUFFER.has(words[at + 1])) return c.note(INVALID_ENUM);
    return byHand.ClearBufferiv(c, words[at + 1], ints[at + 2], c.data);
  }),
  command(3, 16, false, false, (c, at) => {
    if (!UINT_CLEAR_BUFFER.has(words[at + 1])) return c.note(INVALID_ENUM);
    return byHand.ClearBufferuiv(c, words[at + 1], ints[at + 2], c.data);
  }),
  command(4, 0, false, false, (c, at) => {
    c.gl.clearBufferfi(words[at + 1], ints[at + 2], floats[at + 3], ints[at + 4]);
  }),
  command(3, 0, false, false, (c, at) => {
    c.gl.drawArrays(words[at + 1], ints[at + 2], ints[at + 3]);
  }),
  command(4, 0, false, false, (c, at) => {
    c.gl.drawArraysInstanced(words[at + 1], ints[at + 2], ints[at + 3], ints[at + 4]);
  }),
  command(4, 0, false, false, (c, at) => {
    c.gl.drawElements(words[at + 1], ints[at + 2], words[at + 3], ints[at + 4]);
  }),
  command(5, 0, false, false, (c, at) => {
    c.gl.drawElementsInstanced(words[at + 1], ints[at + 2], words[at + 3], ints[at + 4], ints[at + 5]);
  }),
  command(1, 0, false, false, (c, at) => {
    c.gl.activeTexture(words[at + 1]);
  }),
  command(2, 0, false, false, (c, at) => {
    const texture = c.names.Texture[words[at + 2]];
    if (texture === undefined) return c.note(INVALID_OPERATION);
    c.gl.bindTexture(words[at + 1], texture);
  }),
  command(3, 0, false, false, (c, at) => {
    c.gl.texParameteri(words[at + 1], words[at + 2], ints[at + 3]);
  }),
  command(3, 0, false, false, (c, at) => {
    c.gl.texParameterf(words[at + 1], words[at + 2], floats[at + 3]);
  }),
  command(1, 0, false, false, (c, at) => {
    if (!TEXTURE_TARGET.has(words[at + 1])) return c.note(INVALID_ENUM);
    return byHand.GenerateMipmap(c, words[at + 1]);
  }),
  command(5, 0, false, false, (c, at) => {
    if (!TEXTURE_2D_TARGET.has(words[at + 1])) return c.note(INVALID_ENUM);
    if (ints[at + 2] < 0) return c.note(INVALID_VALUE);
    if (!STORAGE_FORMAT.has(words[at + 3])) return c.note(INVALID_ENUM);
    if (ints[at + 4] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 5] < 0) return c.note(INVALID_VALUE);
    return byHand.TexStorage2D(c, words[at + 1], ints[at + 2], words[at + 3], ints[at + 4], ints[at + 5]);
  }),
  command(6, 0, false, false, (c, at) => {
    if (!TEXTURE_3D_TARGET.has(words[at + 1])) return c.note(INVALID_ENUM);
    if (ints[at + 2] < 0) return c.note(INVALID_VALUE);
    if (!STORAGE_FORMAT.has(words[at + 3])) return c.note(INVALID_ENUM);
    if (ints[at + 4] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 5] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 6] < 0) return c.note(INVALID_VALUE);
    return byHand.TexStorage3D(c, words[at + 1], ints[at + 2], words[at + 3], ints[at + 4], ints[at + 5], ints[at + 6]);
  }),
  command(8, 1, true, false, (c, at) => {
    if (!IMAGE_2D_TARGET.has(words[at + 1])) return c.note(INVALID_ENUM);
    if (ints[at + 2] < 0) return c.note(INVALID_VALUE);
    if (!TEXTURE_FORMAT.has(words[at + 3])) return c.note(INVALID_ENUM);
    if (ints[at + 4] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 5] < 0) return c.note(INVALID_VALUE);
    if (!PIXEL_FORMAT.has(words[at + 6])) return c.note(INVALID_ENUM);
    if (!PIXEL_TYPE.has(words[at + 7])) return c.note(INVALID_ENUM);
    return byHand.TexImage2D(c, words[at + 1], ints[at + 2], words[at + 3], ints[at + 4], ints[at + 5], words[at + 6], words[at + 7], c.data);
  }),
  command(9, 1, false, false, (c, at) => {
    if (!IMAGE_2D_TARGET.has(words[at + 1])) return c.note(INVALID_ENUM);
    if (ints[at + 2] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 3] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 4] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 5] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 6] < 0) return c.note(INVALID_VALUE);
    if (!PIXEL_FORMAT.has(words[at + 7])) return c.note(INVALID_ENUM);
    if (!PIXEL_TYPE.has(words[at + 8])) return c.note(INVALID_ENUM);
    return byHand.TexSubImage2D(c, words[at + 1], ints[at + 2], ints[at + 3], ints[at + 4], ints[at + 5], ints[at + 6], words[at + 7], words[at + 8], c.data);
  }),
  command(6, 1, false, false, (c, at) => {
    if (!IMAGE_2D_TARGET.has(words[at + 1])) return c.note(INVALID_ENUM);
    if (ints[at + 2] < 0) return c.note(INVALID_VALUE);
    if (!COMPRESSED_FORMAT.has(words[at + 3])) return c.note(INVALID_ENUM);
    if (ints[at + 4] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 5] < 0) return c.note(INVALID_VALUE);
    return byHand.CompressedTexImage2D(c, words[at + 1], ints[at + 2], words[at + 3], ints[at + 4], ints[at + 5], c.data);
  }),
  command(8, 1, false, false, (c, at) => {
    if (!IMAGE_2D_TARGET.has(words[at + 1])) return c.note(INVALID_ENUM);
    if (ints[at + 2] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 3] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 4] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 5] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 6] < 0) return c.note(INVALID_VALUE);
    if (!COMPRESSED_FORMAT.has(words[at + 7])) return c.note(INVALID_ENUM);
    return byHand.CompressedTexSubImage2D(c, words[at + 1], ints[at + 2], ints[at + 3], ints[at + 4], ints[at + 5], ints[at + 6], words[at + 7], c.data);
  }),
  command(9, 1, true, false, (c, at) => {
    if (!TEXTURE_3D_TARGET.has(words[at + 1])) return c.note(INVALID_ENUM);
    if (ints[at + 2] < 0) return c.note(INVALID_VALUE);
    if (!TEXTURE_FORMAT.has(words[at + 3])) return c.note(INVALID_ENUM);
    if (ints[at + 4] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 5] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 6] < 0) return c.note(INVALID_VALUE);
    if (!PIXEL_FORMAT.has(words[at + 7])) return c.note(INVALID_ENUM);
    if (!PIXEL_TYPE.has(words[at + 8])) return c.note(INVALID_ENUM);
    return byHand.TexImage3D(c, words[at + 1], ints[at + 2], words[at + 3], ints[at + 4], ints[at + 5], ints[at + 6], words[at + 7], words[at + 8], c.data);
  }),
  command(11, 1, false, false, (c, at) => {
    if (!TEXTURE_3D_TARGET.has(words[at + 1])) return c.note(INVALID_ENUM);
    if (ints[at + 2] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 3] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 4] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 5] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 6] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 7] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 8] < 0) return c.note(INVALID_VALUE);
    if (!PIXEL_FORMAT.has(words[at + 9])) return c.note(INVALID_ENUM);
    if (!PIXEL_TYPE.has(words[at + 10])) return c.note(INVALID_ENUM);
    return byHand.TexSubImage3D(c, words[at + 1], ints[at + 2], ints[at + 3], ints[at + 4], ints[at + 5], ints[at + 6], ints[at + 7], ints[at + 8], words[at + 9], words[at + 10], c.data);
  }),
  command(7, 1, false, false, (c, at) => {
    if (!TEXTURE_3D_TARGET.has(words[at + 1])) return c.note(INVALID_ENUM);
    if (ints[at + 2] < 0) return c.note(INVALID_VALUE);
    if (!COMPRESSED_FORMAT.has(words[at + 3])) return c.note(INVALID_ENUM);
    if (ints[at + 4] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 5] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 6] < 0) return c.note(INVALID_VALUE);
    return byHand.CompressedTexImage3D(c, words[at + 1], ints[at + 2], words[at + 3], ints[at + 4], ints[at + 5], ints[at + 6], c.data);
  }),
  command(10, 1, false, false, (c, at) => {
    if (!TEXTURE_3D_TARGET.has(words[at + 1])) return c.note(INVALID_ENUM);
    if (ints[at + 2] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 3] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 4] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 5] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 6] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 7] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 8] < 0) return c.note(INVALID_VALUE);
    if (!COMPRESSED_FORMAT.has(words[at + 9])) return c.note(INVALID_ENUM);
    return byHand.CompressedTexSubImage3D(c, words[at + 1], ints[at + 2], ints[at + 3], ints[at + 4], ints[at + 5], ints[at + 6], ints[at + 7], ints[at + 8], words[at + 9], c.data);
  }),
  command(12, 0, false, false, (c, at) => {
    if (!IMAGE_2D_TARGET.has(words[at + 1])) return c.note(INVALID_ENUM);
    if (ints[at + 2] < 0) return c.note(INVALID_VALUE);
    if (!TEXTURE_FORMAT.has(words[at + 3])) return c.note(INVALID_ENUM);
    if (ints[at + 4] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 5] < 0) return c.note(INVALID_VALUE);
    if (!PIXEL_FORMAT.has(words[at + 6])) return c.note(INVALID_ENUM);
    if (!PIXEL_TYPE.has(words[at + 7])) return c.note(INVALID_ENUM);
    if (ints[at + 8] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 9] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 10] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 11] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 12] < 0) return c.note(INVALID_VALUE);
    return byHand.TexImage2DFromBuffer(c, words[at + 1], ints[at + 2], words[at + 3], ints[at + 4], ints[at + 5], words[at + 6], words[at + 7], ints[at + 8], ints[at + 9], ints[at + 10], ints[at + 11], ints[at + 12]);
  }),
  command(13, 0, false, false, (c, at) => {
    if (!IMAGE_2D_TARGET.has(words[at + 1])) return c.note(INVALID_ENUM);
    if (ints[at + 2] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 3] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 4] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 5] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 6] < 0) return c.note(INVALID_VALUE);
    if (!PIXEL_FORMAT.has(words[at + 7])) return c.note(INVALID_ENUM);
    if (!PIXEL_TYPE.has(words[at + 8])) return c.note(INVALID_ENUM);
    if (ints[at + 9] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 10] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 11] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 12] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 13] < 0) return c.note(INVALID_VALUE);
    return byHand.TexSubImage2DFromBuffer(c, words[at + 1], ints[at + 2], ints[at + 3], ints[at + 4], ints[at + 5], ints[at + 6], words[at + 7], words[at + 8], ints[at + 9], ints[at + 10], ints[at + 11], ints[at + 12], ints[at + 13]);
  }),
  command(7, 0, false, false, (c, at) => {
    if (!IMAGE_2D_TARGET.has(words[at + 1])) return c.note(INVALID_ENUM);
    if (ints[at + 2] < 0) return c.note(INVALID_VALUE);
    if (!COMPRESSED_FORMAT.has(words[at + 3])) return c.note(INVALID_ENUM);
    if (ints[at + 4] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 5] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 6] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 7] < 0) return c.note(INVALID_VALUE);
    return byHand.CompressedTexImage2DFromBuffer(c, words[at + 1], ints[at + 2], words[at + 3], ints[at + 4], ints[at + 5], ints[at + 6], ints[at + 7]);
  }),
  command(9, 0, false, false, (c, at) => {
    if (!IMAGE_2D_TARGET.has(words[at + 1])) return c.note(INVALID_ENUM);
    if (ints[at + 2] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 3] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 4] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 5] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 6] < 0) return c.note(INVALID_VALUE);
    if (!COMPRESSED_FORMAT.has(words[at + 7])) return c.note(INVALID_ENUM);
    if (ints[at + 8] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 9] < 0) return c.note(INVALID_VALUE);
    return byHand.CompressedTexSubImage2DFromBuffer(c, words[at + 1], ints[at + 2], ints[at + 3], ints[at + 4], ints[at + 5], ints[at + 6], words[at + 7], ints[at + 8], ints[at + 9]);
  }),
  command(15, 0, false, false, (c, at) => {
    if (!TEXTURE_3D_TARGET.has(words[at + 1])) return c.note(INVALID_ENUM);
    if (ints[at + 2] < 0) return c.note(INVALID_VALUE);
    if (!TEXTURE_FORMAT.has(words[at + 3])) return c.note(INVALID_ENUM);
    if (ints[at + 4] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 5] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 6] < 0) return c.note(INVALID_VALUE);
    if (!PIXEL_FORMAT.has(words[at + 7])) return c.note(INVALID_ENUM);
    if (!PIXEL_TYPE.has(words[at + 8])) return c.note(INVALID_ENUM);
    if (ints[at + 9] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 10] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 11] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 12] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 13] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 14] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 15] < 0) return c.note(INVALID_VALUE);
    return byHand.TexImage3DFromBuffer(c, words[at + 1], ints[at + 2], words[at + 3], ints[at + 4], ints[at + 5], ints[at + 6], words[at + 7], words[at + 8], ints[at + 9], ints[at + 10], ints[at + 11], ints[at + 12], ints[at + 13], ints[at + 14], ints[at + 15]);
  }),
  command(17, 0, false, false, (c, at) => {
    if (!TEXTURE_3D_TARGET.has(words[at + 1])) return c.note(INVALID_ENUM);
    if (ints[at + 2] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 3] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 4] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 5] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 6] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 7] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 8] < 0) return c.note(INVALID_VALUE);
    if (!PIXEL_FORMAT.has(words[at + 9])) return c.note(INVALID_ENUM);
    if (!PIXEL_TYPE.has(words[at + 10])) return c.note(INVALID_ENUM);
    if (ints[at + 11] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 12] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 13] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 14] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 15] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 16] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 17] < 0) return c.note(INVALID_VALUE);
    return byHand.TexSubImage3DFromBuffer(c, words[at + 1], ints[at + 2], ints[at + 3], ints[at + 4], ints[at + 5], ints[at + 6], ints[at + 7], ints[at + 8], words[at + 9], words[at + 10], ints[at + 11], ints[at + 12], ints[at + 13], ints[at + 14], ints[at + 15], ints[at + 16], ints[at + 17]);
  }),
  command(8, 0, false, false, (c, at) => {
    if (!TEXTURE_3D_TARGET.has(words[at + 1])) return c.note(INVALID_ENUM);
    if (ints[at + 2] < 0) return c.note(INVALID_VALUE);
    if (!COMPRESSED_FORMAT.has(words[at + 3])) return c.note(INVALID_ENUM);
    if (ints[at + 4] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 5] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 6] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 7] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 8] < 0) return c.note(INVALID_VALUE);
    return byHand.CompressedTexImage3DFromBuffer(c, words[at + 1], ints[at + 2], words[at + 3], ints[at + 4], ints[at + 5], ints[at + 6], ints[at + 7], ints[at + 8]);
  }),
  command(11, 0, false, false, (c, at) => {
    if (!TEXTURE_3D_TARGET.has(words[at + 1])) return c.note(INVALID_ENUM);
    if (ints[at + 2] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 3] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 4] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 5] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 6] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 7] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 8] < 0) return c.note(INVALID_VALUE);
    if (!COMPRESSED_FORMAT.has(words[at + 9])) return c.note(INVALID_ENUM);
    if (ints[at + 10] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 11] < 0) return c.note(INVALID_VALUE);
    return byHand.CompressedTexSubImage3DFromBuffer(c, words[at + 1], ints[at + 2], ints[at + 3], ints[at + 4], ints[at + 5], ints[at + 6], ints[at + 7], ints[at + 8], words[at + 9], ints[at + 10], ints[at + 11]);
  }),
  command(7, 0, false, false, (c, at) => {
    if (!IMAGE_2D_TARGET.has(words[at + 1])) return c.note(INVALID_ENUM);
    if (ints[at + 2] < 0) return c.note(INVALID_VALUE);
    if (!TEXTURE_FORMAT.has(words[at + 3])) return c.note(INVALID_ENUM);
    if (ints[at + 6] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 7] < 0) return c.note(INVALID_VALUE);
    return byHand.CopyTexImage2D(c, words[at + 1], ints[at + 2], words[at + 3], ints[at + 4], ints[at + 5], ints[at + 6], ints[at + 7]);
  }),
  command(8, 0, false, false, (c, at) => {
    c.gl.copyTexSubImage2D(words[at + 1], ints[at + 2], ints[at + 3], ints[at + 4], ints[at + 5], ints[at + 6], ints[at + 7], ints[at + 8]);
  }),
  command(9, 0, false, false, (c, at) => {
    c.gl.copyTexSubImage3D(words[at + 1], ints[at + 2], ints[at + 3], ints[at + 4], ints[at + 5], ints[at + 6], ints[at + 7], ints[at + 8], ints[at + 9]);
  }),
  command(2, 0, false, false, (c, at) => {
    const sampler = c.names.Sampler[words[at + 2]];
    if (sampler === undefined) return c.note(INVALID_OPERATION);
    c.gl.bindSampler(words[at + 1], sampler);
  }),
  command(3, 0, false, false, (c, at) => {
    const sampler = c.names.Sampler[words[at + 1]];
    if (!sampler) return c.note(INVALID_OPERATION);
    c.gl.samplerParameteri(sampler, words[at + 2], ints[at + 3]);
  }),
  command(3, 0, false, false, (c, at) => {
    const sampler = c.names.Sampler[words[at + 1]];
    if (!sampler) return c.note(INVALID_OPERATION);
    c.gl.samplerParameterf(sampler, words[at + 2], floats[at + 3]);
  }),
  command(2, 0, false, false, (c, at) => {
    const renderbuffer = c.names.Renderbuffer[words[at + 2]];
    if (renderbuffer === undefined) return c.note(INVALID_OPERATION);
    c.gl.bindRenderbuffer(words[at + 1], renderbuffer);
  }),
  command(5, 0, false, false, (c, at) => {
    if (!RENDERBUFFER_TARGET.has(words[at + 1])) return c.note(INVALID_ENUM);
    if (ints[at + 2] < 0) return c.note(INVALID_VALUE);
    if (!RENDERBUFFER_FORMAT.has(words[at + 3])) return c.note(INVALID_ENUM);
    if (ints[at + 4] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 5] < 0) return c.note(INVALID_VALUE);
    return byHand.RenderbufferStorageMultisample(c, words[at + 1], ints[at + 2], words[at + 3], ints[at + 4], ints[at + 5]);
  }),
  command(1, 0, false, true, (c, at) => {
    if (!RENDERBUFFER_PARAMETER.has(words[at + 1])) return c.note(INVALID_ENUM);
    return byHand.GetRenderbufferParameter(c, words[at + 1]);
  }),
  command(1, 0, false, true, (c, at) => {
    if (!RENDERBUFFER_FORMAT.has(words[at + 1])) return c.note(INVALID_ENUM);
    return byHand.GetInternalformatSamples(c, words[at + 1]);
  }),
  command(2, 0, false, false, (c, at) => {
    const framebuffer = c.names.Framebuffer[words[at + 2]];
    if (framebuffer === undefined) return c.note(INVALID_OPERATION);
    c.gl.bindFramebuffer(words[at + 1], framebuffer);
  }),
  command(4, 0, false, false, (c, at) => {
    const renderbuffer = c.names.Renderbuffer[words[at + 4]];
    if (renderbuffer === undefined) return c.note(INVALID_OPERATION);
    c.gl.framebufferRenderbuffer(words[at + 1], words[at + 2], words[at + 3], renderbuffer);
  }),
  command(5, 0, false, false, (c, at) => {
    const texture = c.names.Texture[words[at + 4]];
    if (texture === undefined) return c.note(INVALID_OPERATION);
    c.gl.framebufferTexture2D(words[at + 1], words[at + 2], words[at + 3], texture, ints[at + 5]);
  }),
  command(5, 0, false, false, (c, at) => {
    const texture = c.names.Texture[words[at + 3]];
    if (texture === undefined) return c.note(INVALID_OPERATION);
    c.gl.framebufferTextureLayer(words[at + 1], words[at + 2], texture, ints[at + 4], ints[at + 5]);
  }),
  command(1, 0, false, true, (c, at) => {
    if (!FRAMEBUFFER_TARGET.has(words[at + 1])) return c.note(INVALID_ENUM);
    return byHand.CheckFramebufferStatus(c, words[at + 1]);
  }),
  command(3, 0, false, true, (c, at) => {
    if (!FRAMEBUFFER_TARGET.has(words[at + 1])) return c.note(INVALID_ENUM);
    if (!QUERIED_ATTACHMENT.has(words[at + 2])) return c.note(INVALID_ENUM);
    if (!ATTACHMENT_PARAMETER.has(words[at + 3])) return c.note(INVALID_ENUM);
    return byHand.GetFramebufferAttachmentParameter(c, words[at + 1], words[at + 2], words[at + 3]);
  }),
  command(1, 4, false, false, (c) => {
    if (!c.data.words().every((it) => COLOR_BUFFER.has(it))) return c.note(INVALID_ENUM);
    return byHand.DrawBuffers(c, c.data);
  }),
  command(1, 0, false, false, (c, at) => {
    if (!COLOR_BUFFER.has(words[at + 1])) return c.note(INVALID_ENUM);
    return byHand.ReadBuffer(c, words[at + 1]);
  }),
  command(10, 0, false, false, (c, at) => {
    c.gl.blitFramebuffer(ints[at + 1], ints[at + 2], ints[at + 3], ints[at + 4], ints[at + 5], ints[at + 6], ints[at + 7], ints[at + 8], words[at + 9], words[at + 10]);
  }),
  command(2, 4, false, false, (c, at) => {
    if (!FRAMEBUFFER_TARGET.has(words[at + 1])) return c.note(INVALID_ENUM);
    if (!c.data.words().every((it) => DISCARDED_ATTACHMENT.has(it))) return c.note(INVALID_ENUM);
    return byHand.InvalidateFramebuffer(c, words[at + 1], c.data);
  }),
  command(6, 4, false, false, (c, at) => {
    if (!FRAMEBUFFER_TARGET.has(words[at + 1])) return c.note(INVALID_ENUM);
    if (ints[at + 4] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 5] < 0) return c.note(INVALID_VALUE);
    if (!c.data.words().every((it) => DISCARDED_ATTACHMENT.has(it))) return c.note(INVALID_ENUM);
    return byHand.InvalidateSubFramebuffer(c, words[at + 1], ints[at + 2], ints[at + 3], ints[at + 4], ints[at + 5], c.data);
  }),
  command(6, 0, false, true, (c, at) => {
    if (ints[at + 3] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 4] < 0) return c.note(INVALID_VALUE);
    if (!PIXEL_FORMAT.has(words[at + 5])) return c.note(INVALID_ENUM);
    if (!PIXEL_TYPE.has(words[at + 6])) return c.note(INVALID_ENUM);
    return byHand.ReadPixels(c, ints[at + 1], ints[at + 2], ints[at + 3], ints[at + 4], words[at + 5], words[at + 6]);
  }),
  command(11, 0, false, false, (c, at) => {
    if (ints[at + 3] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 4] < 0) return c.note(INVALID_VALUE);
    if (!PIXEL_FORMAT.has(words[at + 5])) return c.note(INVALID_ENUM);
    if (!PIXEL_TYPE.has(words[at + 6])) return c.note(INVALID_ENUM);
    if (ints[at + 7] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 8] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 9] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 10] < 0) return c.note(INVALID_VALUE);
    if (ints[at + 11] < 0) return c.note(INVALID_VALUE);
    return byHand.ReadPixelsToBuffer(c, ints[at + 1], ints[at + 2], ints[at + 3], ints[at + 4], words[at + 5], words[at + 6], ints[at + 7], ints[at + 8], ints[at + 9], ints[at + 10], ints[at + 11]);
  }),
  command(2, 1, false, false, (c, at) => {
    const shader = c.names.Shader[words[at + 1]];
    if (!shader) return c.note(INVALID_OPERATION);
    return byHand.ShaderSource(c, shader, c.data);
  }),
  command(1, 0, false, false, (c, at) => {
    const shader = c.names.Shader[words[at + 1]];
    if (!shader) return c.note(INVALID_OPERATION);
    c.gl.compileShader(shader);
  }),
  command(1, 0, false, true, (c, at) => {
    const shader = c.names.Shader[words[at + 1]];
    if (!shader) return c.note(INVALID_OPERATION);
    return byHand.GetShaderInfo(c, shader);
  }),
  command(2, 0, false, false, (c, at) => {
    const program = c.names.Program[words[at + 1]];
    if (!program) return c.note(INVALID_OPERATION);
    const shader = c.names.Shader[words[at + 2]];
    if (!shader) return c.note(INVALID_OPERATION);
    c.gl.attachShader(program, shader);
  }),
  command(2, 0, false, false, (c, at) => {
    const program = c.names.Program[words[at + 1]];
    if (!program) return c.note(INVALID_OPERATION);
    const shader = c.names.Shader[words[at + 2]];
    if (!shader) return c.note(INVALID_OPERATION);
    c.gl.detachShader(program, shader);
  }),
  command(3, 1, false, false, (c, at) => {
    const program = c.names.Program[words[at + 1]];
    if (!program) return c.note(INVALID_OPERATION);
    return byHand.BindAttribLocation(c, program, words[at + 2], c.data);
  }),
  command(3, 1, false, false, (c, at) => {
    const program = c.names.Program[words[at + 1]];
    if (!program) return c.note(INVALID_OPERATION);
    if (!FEEDBACK_MODE.has(words[at + 2])) return c.note(INVALID_ENUM);
    return byHand.TransformFeedbackVaryings(c, program, words[at + 2], c.data);
  }),
  command(1, 0, false, false, (c, at) => {
    const program = c.names.Program[words[at + 1]];
    if (!program) return c.note(INVALID_OPERATION);
    return byHand.LinkProgram(c, program);
  }),
  command(1, 0, false, true, (c, at) => {
    const program = c.names.Program[words[at + 1]];
    if (!program) return c.note(INVALID_OPERATION);
    return byHand.GetProgramInfo(c, program);
  }),
  command(2, 1, false, false, (c, at) => {
    const program = c.names.Program[words[at + 1]];
    if (!program) return c.note(INVALID_OPERATION);
    return byHand.RequireAttribLocations(c, program, c.data);
  }),
  command(4, 1, false, false, (c, at) => {
    const program = c.names.Program[words[at + 1]];
    if (!program) return c.note(INVALID_OPERATION);
    return byHand.NameUniform(c, program, words[at + 2], words[at + 3], c.data);
  }),
  command(3, 1, false, false, (c, at) => {
    const program = c.names.Program[words[at + 1]];
    if (!program) return c.note(INVALID_OPERATION);
    return byHand.UniformBlockBinding(c, program, words[at + 2], c.data);
  }),
  command(1, 0, false, false, (c, at) => {
    const program = c.names.Program[words[at + 1]];
    if (program === undefined) return c.note(INVALID_OPERATION);
    return byHand.UseProgram(c, program);
  }),
  command(1, 0, false, true, (c, at) => {
    const program = c.names.Program[words[at + 1]];
    if (!program) return c.note(INVALID_OPERATION);
    return byHand.ValidateProgram(c, program);
  }),
  command(2, 1, false, true, (c, at) => {
    const program = c.names.Program[words[at + 1]];
    if (!program) return c.note(INVALID_OPERATION);
    return byHand.GetFragDataLocation(c, program, c.data);
  }),
  command(3, 0, false, true, (c, at) => {
    const program = c.names.Program[words[at + 1]];
    if (!program) return c.note(INVALID_OPERATION);
    if (!UNIFORM_SCALAR.has(words[at + 3])) return c.note(INVALID_ENUM);
    return byHand.GetUniform(c, program, words[at + 2], words[at + 3]);
  }),
  command(2, 0, false, false, (c, at) => {
    c.gl.uniform1f(c.locations[ints[at + 1]] ?? null, floats[at + 2]);
  }),
  command(3, 0, false, false, (c, at) => {
    c.gl.uniform2f(c.locations[ints[at + 1]] ?? null, floats[at + 2], floats[at + 3]);
  }),
  command(4, 0, false, false, (c, at) => {
    c.gl.uniform3f(c.locations[ints[at + 1]] ?? null, floats[at + 2], floats[at + 3], floats[at + 4]);
  }),
  command(5, 0, false, false, (c, at) => {
    c.gl.uniform4f(c.locations[ints[at + 1]] ?? null, floats[at + 2], floats[at + 3], floats[at + 4], floats[at + 5]);
  }),
  command(2, 4, false, false, (c, at) => {
    if (c.data.length === 0) return;
    c.gl.uniform1fv(c.locations[ints[at + 1]] ?? null, c.data.source.floats, c.data.start, c.data.length >> 2);
  }),
  command(2, 8, false, false, (c, at) => {
    if (c.data.length === 0) return;
    c.gl.uniform2fv(c.locations[ints[at + 1]] ?? null, c.data.source.floats, c.data.start, c.data.length >> 2);
  }),
  command(2, 12, false, false, (c, at) => {
    if (c.data.length === 0) return;
    c.gl.uniform3fv(c.locations[ints[at + 1]] ?? null, c.data.source.floats, c.data.start, c.data.length >> 2);
  }),
  command(2, 16, false, false, (c, at) => {
    if (c.data.length === 0) return;
    c.gl.uniform4fv(c.locations[ints[at + 1]] ?? null, c.data.source.floats, c.data.start, c.data.length >> 2);
  }),
  command(2, 0, false, false, (c, at) => {
    c.gl.uniform1i(c.locations[ints[at + 1]] ?? null, ints[at + 2]);
  }),
  command(3, 0, false, false, (c, at) => {
    c.gl.uniform2i(c.locations[ints[at + 1]] ?? null, ints[at + 2], ints[at + 3]);
  }),
  command(4, 0, false, false, (c, at) => {
    c.gl.uniform3i(c.locations[ints[at + 1]] ?? null, ints[at + 2], ints[at + 3], ints[at + 4]);
  }),
  command(5, 0, false, false, (c, at) => {
    c.gl.uniform4i(c.locations[ints[at + 1]] ?? null, ints[at + 2], ints[at + 3], ints[at + 4], ints[at + 5]);
  }),
  command(2, 4, false, false, (c, at) => {
    if (c.data.length === 0) return;
    c.gl.uniform1iv(c.locations[ints[at + 1]] ?? null, c.data.source.ints, c.data.start, c.data.length >> 2);
  }),
  command(2, 8, false, false, (c, at) => {
    if (c.data.length === 0) return;
    c.gl.uniform2iv(c.locations[ints[at + 1]] ?? null, c.data.source.ints, c.data.start, c.data.length >> 2);
  }),
  command(2, 12, false, false, (c, at) => {
    if (c.data.length === 0) return;
    c.gl.uniform3iv(c.locations[ints[at + 1]] ?? null, c.data.source.ints, c.data.start, c.data.length >> 2);
  }),
  command(2, 16, false, false, (c, at) => {
    if (c.data.length === 0) return;
    c.gl.uniform4iv(c.locations[ints[at + 1]] ?? null, c.data.source.ints, c.data.start, c.data.length >> 2);
  }),
  command(2, 0, false, false, (c, at) => {
    c.gl.uniform1ui(c.locations[ints[at + 1]] ?? null, words[at + 2]);
  }),
  command(3, 0, false, false, (c, at) => {
    c.gl.uniform2ui(c.locations[ints[at + 1]] ?? null, words[at + 2], words[at + 3]);
  }),
  command(4, 0, false, false, (c, at) => {
    c.gl.uniform3ui(c.locations[ints[at + 1]] ?? null, words[at + 2], words[at + 3], words[at + 4]);
  }),
  command(5, 0, false, false, (c, at) => {
    c.gl.uniform4ui(c.locations[ints[at + 1]] ?? null, words[at + 2], words[at + 3], words[at + 4], words[at + 5]);
  }),
  command(2, 4, false, false, (c, at) => {
    if (c.data.length === 0) return;
    c.gl.uniform1uiv(c.locations[ints[at + 1]] ?? null, c.data.source.words, c.data.start, c.data.length >> 2);
  }),
  command(2, 8, false, false, (c, at) => {
    if (c.data.length === 0) return;
    c.gl.uniform2uiv(c.locations[ints[at + 1]] ?? null, c.data.source.words, c.data.start, c.data.length >> 2);
  }),
  command(2, 12, false, false, (c, at) => {
    if (c.data.length === 0) return;
    c.gl.uniform3uiv(c.locations[ints[at + 1]] ?? null, c.data.source.words, c.data.start, c.data.length >> 2);
  }),
  command(2, 16, false, false, (c, at) => {
    if (c.data.length === 0) return;
    c.gl.uniform4uiv(c.locations[ints[at + 1]] ?? null, c.data.source.words, c.data.start, c.data.length >> 2);
  }),
  command(3, 16, false, false, (c, at) => {
    if (c.data.length === 0) return;
    c.gl.uniformMatrix2fv(c.locations[ints[at + 1]] ?? null, words[at + 2] !== 0, c.data.source.floats, c.data.start, c.data.length >> 2);
  }),
  command(3, 36, false, false, (c, at) => {
    if (c.data.length === 0) return;
    c.gl.uniformMatrix3fv(c.locations[ints[at + 1]] ?? null, words[at + 2] !== 0, c.data.source.floats, c.data.start, c.data.length >> 2);
  }),
  command(3, 64, false, false, (c, at) => {
    if (c.data.length === 0) return;
    c.gl.uniformMatrix4fv(c.locations[ints[at + 1]] ?? null, words[at + 2] !== 0, c.data.source.floats, c.data.start, c.data.length >> 2);
  }),
  command(3, 24, false, false, (c, at) => {
    if (c.data.length === 0) return;
    c.gl.uniformMatrix2x3fv(c.locations[ints[at + 1]] ?? null, words[at + 2] !== 0, c.data.source.floats, c.data.start, c.data.length >> 2);
  }),
  command(3, 24, false, false, (c, at) => {
    if (c.data.length === 0) return;
    c.gl.uniformMatrix3x2fv(c.locations[ints[at + 1]] ?? null, words[at + 2] !== 0, c.data.source.floats, c.data.start, c.data.length >> 2);
  }),
  command(3, 32, false, false, (c, at) => {
    if (c.data.length === 0) return;
    c.gl.uniformMatrix2x4fv(c.locations[ints[at + 1]] ?? null, words[at + 2] !== 0, c.data.source.floats, c.data.start, c.data.length >> 2);
  }),
  command(3, 32, false, false, (c, at) => {
    if (c.data.length === 0) return;
    c.gl.uniformMatrix4x2fv(c.locations[ints[at + 1]] ?? null, words[at + 2] !== 0, c.data.source.floats, c.data.start, c.data.length >> 2);
  }),
  command(3, 48, false, false, (c, at) => {
    if (c.data.length === 0) return;
    c.gl.uniformMatrix3x4fv(c.locations[ints[at + 1]] ?? null, words[at + 2] !== 0, c.data.source.floats, c.data.start, c.data.length >> 2);
  }),
  command(3, 48, false, false, (c, at) => {
    if (c.data.length === 0) return;
    c.gl.uniformMatrix4x3fv(c.locations[ints[at + 1]] ?? null, words[at + 2] !== 0, c.data.source.floats, c.data.start, c.data.length >> 2);
  }),
  command(2, 0, false, false, (c, at) => {
    const query = c.names.Query[words[at + 2]];
    if (!query) return c.note(INVALID_OPERATION);
    c.gl.beginQuery(words[at + 1], query);
  }),
  command(1, 0, false, false, (c, at) => {
    c.gl.endQuery(words[at + 1]);
  }),
  command(2, 0, false, true, (c, at) => {
    const query = c.names.Query[words[at + 1]];
    if (!query) return c.note(INVALID_OPERATION);
    return byHand.GetQueryObject(c, query, words[at + 2] !== 0);
  }),
  command(2, 0, false, false, (c, at) => {
    const feedback = c.names.TransformFeedback[words[at + 2]];
    if (feedback === undefined) return c.note(INVALID_OPERATION);
    c.gl.bindTransformFeedback(words[at + 1], feedback);
  }),
  command(1, 0, false, false, (c, at) => {
    c.gl.beginTransformFeedback(words[at + 1]);
  }),
  command(0, 0, false, false, (c) => {
    c.gl.endTransformFeedback();
  }),
  command(0, 0, false, false, (c) => {
    c.gl.pauseTransformFeedback();
  }),
  command(0, 0, false, false, (c) => {
    c.gl.resumeTransformFeedback();
  }),
];

/**
 * Runs draws and single uniforms from `at` on, and gives where any other command starts.
 * @type {(c: import("./context.js").Context, at: number, length: number) => number}
 */
export const runCommonest = (c, at, length) => {
  for (let end; at < length; at = end) {
    const header = words[at];
    end = at + (header >>> 12);
    if (end > length) break;
    switch (header & 4095) {
      case 72:
        if (header !== 16456) return at;
        c.gl.drawArrays(words[at + 1], ints[at + 2], ints[at + 3]);
        break;
      case 73:
        if (header !== 20553) return at;
        c.gl.drawArraysInstanced(words[at + 1], ints[at + 2], ints[at + 3], ints[at + 4]);
        break;
      case 74:
        if (header !== 20554) return at;
        c.gl.drawElements(words[at + 1], ints[at + 2], words[at + 3], ints[at + 4]);
        break;
      case 75:
        if (header !== 24651) return at;
        c.gl.drawElementsInstanced(words[at + 1], ints[at + 2], words[at + 3], ints[at + 4], ints[at + 5]);
        break;
      case 138:
        if (header !== 12426) return at;
        c.gl.uniform1f(c.locations[ints[at + 1]] ?? null, floats[at + 2]);
        break;
      case 139:
        if (header !== 16523) return at;
        c.gl.uniform2f(c.locations[ints[at + 1]] ?? null, floats[at + 2], floats[at + 3]);
        break;
      case 140:
        if (header !== 20620) return at;
        c.gl.uniform3f(c.locations[ints[at + 1]] ?? null, floats[at + 2], floats[at + 3], floats[at + 4]);
        break;
      case 141:
        if (header !== 24717) return at;
        c.gl.uniform4f(c.locations[ints[at + 1]] ?? null, floats[at + 2], floats[at + 3], floats[at + 4], floats[at + 5]);
        break;
      case 142:
        if (header !== 16526 || words[at + 2] !== 4) return at;
        c.gl.uniform1fv(c.locations[ints[at + 1]] ?? null, floats, at + 3, 1);
        break;
      case 143:
        if (header !== 20623 || words[at + 2] !== 8) return at;
        c.gl.uniform2fv(c.locations[ints[at + 1]] ?? null, floats, at + 3, 2);
        break;
      case 144:
        if (header !== 24720 || words[at + 2] !== 12) return at;
        c.gl.uniform3fv(c.locations[ints[at + 1]] ?? null, floats, at + 3, 3);
        break;
      case 145:
        if (header !== 28817 || words[at + 2] !== 16) return at;
        c.gl.uniform4fv(c.locations[ints[at + 1]] ?? null, floats, at + 3, 4);
        break;
      case 146:
        if (header !== 12434) return at;
        c.gl.uniform1i(c.locations[ints[at + 1]] ?? null, ints[at + 2]);
        break;
      case 147:
        if (header !== 16531) return at;
        c.gl.uniform2i(c.locations[ints[at + 1]] ?? null, ints[at + 2], ints[at + 3]);
        break;
      case 148:
        if (header !== 20628) return at;
        c.gl.uniform3i(c.locations[ints[at + 1]] ?? null, ints[at + 2], ints[at + 3], ints[at + 4]);
        break;
      case 149:
        if (header !== 24725) return at;
        c.gl.uniform4i(c.locations[ints[at + 1]] ?? null, ints[at + 2], ints[at + 3], ints[at + 4], ints[at + 5]);
        break;
      case 150:
        if (header !== 16534 || words[at + 2] !== 4) return at;
        c.gl.uniform1iv(c.locations[ints[at + 1]] ?? null, ints, at + 3, 1);
        break;
      case 151:
        if (header !== 20631 || words[at + 2] !== 8) return at;
        c.gl.uniform2iv(c.locations[ints[at + 1]] ?? null, ints, at + 3, 2);
        break;
      case 152:
        if (header !== 24728 || words[at + 2] !== 12) return at;
        c.gl.uniform3iv(c.locations[ints[at + 1]] ?? null, ints, at + 3, 3);
        break;
      case 153:
        if (header !== 28825 || words[at + 2] !== 16) return at;
        c.gl.uniform4iv(c.locations[ints[at + 1]] ?? null, ints, at + 3, 4);
        break;
      case 154:
        if (header !== 12442) return at;
        c.gl.uniform1ui(c.locations[ints[at + 1]] ?? null, words[at + 2]);
        break;
      case 155:
        if (header !== 16539) return at;
        c.gl.uniform2ui(c.locations[ints[at + 1]] ?? null, words[at + 2], words[at + 3]);
        break;
      case 156:
        if (header !== 20636) return at;
        c.gl.uniform3ui(c.locations[ints[at + 1]] ?? null, words[at + 2], words[at + 3], words[at + 4]);
        break;
      case 157:
        if (header !== 24733) return at;
        c.gl.uniform4ui(c.locations[ints[at + 1]] ?? null, words[at + 2], words[at + 3], words[at + 4], words[at + 5]);
        break;
      case 158:
        if (header !== 16542 || words[at + 2] !== 4) return at;
        c.gl.uniform1uiv(c.locations[ints[at + 1]] ?? null, words, at + 3, 1);
        break;
      case 159:
        if (header !== 20639 || words[at + 2] !== 8) return at;
        c.gl.uniform2uiv(c.locations[ints[at + 1]] ?? null, words, at + 3, 2);
        break;
      case 160:
        if (header !== 24736 || words[at + 2] !== 12) return at;
        c.gl.uniform3uiv(c.locations[ints[at + 1]] ?? null, words, at + 3, 3);
        break;
      case 161:
        if (header !== 28833 || words[at + 2] !== 16) return at;
        c.gl.uniform4uiv(c.locations[ints[at + 1]] ?? null, words, at + 3, 4);
        break;
      case 162:
        if (header !== 32930 || words[at + 3] !== 16) return at;
        c.gl.uniformMatrix2fv(c.locations[ints[at + 1]] ?? null, words[at + 2] !== 0, floats, at + 4, 4);
        break;
      case 163:
        if (header !== 53411 || words[at + 3] !== 36) return at;
        c.gl.uniformMatrix3fv(c.locations[ints[at + 1]] ?? null, words[at + 2] !== 0, floats, at + 4, 9);
        break;
      case 164:
        if (header !== 82084 || words[at + 3] !== 64) return at;
        c.gl.uniformMatrix4fv(c.locations[ints[at + 1]] ?? null, words[at + 2] !== 0, floats, at + 4, 16);
        break;
      case 165:
        if (header !== 41125 || words[at + 3] !== 24) return at;
        c.gl.uniformMatrix2x3fv(c.locations[ints[at + 1]] ?? null, words[at + 2] !== 0, floats, at + 4, 6);
        break;
      case 166:
        if (header !== 41126 || words[at + 3] !== 24) return at;
        c.gl.uniformMatrix3x2fv(c.locations[ints[at + 1]] ?? null, words[at + 2] !== 0, floats, at + 4, 6);
        break;
      case 167:
        if (header !== 49319 || words[at + 3] !== 32) return at;
        c.gl.uniformMatrix2x4fv(c.locations[ints[at + 1]] ?? null, words[at + 2] !== 0, floats, at + 4, 8);
        break;
      case 168:
        if (header !== 49320 || words[at + 3] !== 32) return at;
        c.gl.uniformMatrix4x2fv(c.locations[ints[at + 1]] ?? null, words[at + 2] !== 0, floats, at + 4, 8);
        break;
      case 169:
        if (header !== 65705 || words[at + 3] !== 48) return at;
        c.gl.uniformMatrix3x4fv(c.locations[ints[at + 1]] ?? null, words[at + 2] !== 0, floats, at + 4, 12);
        break;
      case 170:
        if (header !== 65706 || words[at + 3] !== 48) return at;
        c.gl.uniformMatrix4x3fv(c.locations[ints[at + 1]] ?? null, words[at + 2] !== 0, floats, at + 4, 12);
        break;
      default:
        return at;
    }
  }
  return at;
};
