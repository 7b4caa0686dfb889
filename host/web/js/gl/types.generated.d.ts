// Generated from host/gl/src/table by `cargo xtask generate`. Do not edit.

import type { Data } from "./batch.js";
import type { Context } from "./context.js";

/** A query gives a promise if its reply is not ready. */
type Done = Promise<void> | void;

export type Command = {
  parameters: number;
  /** The length of its data is a multiple of this. It is zero if there is none. */
  unit: number;
  mayBeNull: boolean;
  isQuery: boolean;
  run: (context: Context, at: number) => Done;
};

/** The name zero has null, and a free one undefined. */
export type Names = { [Kind in keyof ObjectKinds]: (ObjectKinds[Kind] | null | undefined)[] };

export type ObjectKinds = {
  Buffer: WebGLBuffer;
  Texture: WebGLTexture;
  Framebuffer: WebGLFramebuffer;
  Renderbuffer: WebGLRenderbuffer;
  VertexArray: WebGLVertexArrayObject;
  Sampler: WebGLSampler;
  Query: WebGLQuery;
  TransformFeedback: WebGLTransformFeedback;
  Shader: WebGLShader;
  Program: WebGLProgram;
};

/** The commands that are written out. */
export type ByHand = {
  Stage(context: Context, total: number, data: Data): Done;
  CollectErrors(context: Context, late: boolean): Done;
  Resize(context: Context, width: number, height: number): Done;
  GetContextInfo(context: Context): Done;
  Finish(context: Context): Done;
  GetInteger(context: Context, pname: number): Done;
  BufferData(context: Context, target: number, size: number, usage: number, data: Data): Done;
  BufferSubData(context: Context, target: number, offset: number, data: Data): Done;
  GetBufferSubData(context: Context, target: number, offset: number, size: number): Done;
  ClearBufferfv(context: Context, buffer: number, drawBuffer: number, value: Data): Done;
  ClearBufferiv(context: Context, buffer: number, drawBuffer: number, value: Data): Done;
  ClearBufferuiv(context: Context, buffer: number, drawBuffer: number, value: Data): Done;
  GenerateMipmap(context: Context, target: number): Done;
  TexStorage2D(context: Context, target: number, levels: number, internalFormat: number, width: number, height: number): Done;
  TexStorage3D(context: Context, target: number, levels: number, internalFormat: number, width: number, height: number, depth: number): Done;
  TexImage2D(context: Context, target: number, level: number, internalFormat: number, width: number, height: number, format: number, pixelType: number, data: Data): Done;
  TexSubImage2D(context: Context, target: number, level: number, x: number, y: number, width: number, height: number, format: number, pixelType: number, data: Data): Done;
  CompressedTexImage2D(context: Context, target: number, level: number, internalFormat: number, width: number, height: number, data: Data): Done;
  CompressedTexSubImage2D(context: Context, target: number, level: number, x: number, y: number, width: number, height: number, format: number, data: Data): Done;
  TexImage3D(context: Context, target: number, level: number, internalFormat: number, width: number, height: number, depth: number, format: number, pixelType: number, data: Data): Done;
  TexSubImage3D(context: Context, target: number, level: number, x: number, y: number, z: number, width: number, height: number, depth: number, format: number, pixelType: number, data: Data): Done;
  CompressedTexImage3D(context: Context, target: number, level: number, internalFormat: number, width: number, height: number, depth: number, data: Data): Done;
  CompressedTexSubImage3D(context: Context, target: number, level: number, x: number, y: number, z: number, width: number, height: number, depth: number, format: number, data: Data): Done;
  TexImage2DFromBuffer(context: Context, target: number, level: number, internalFormat: number, width: number, height: number, format: number, pixelType: number, offset: number, alignment: number, rowLength: number, skipPixels: number, skipRows: number): Done;
  TexSubImage2DFromBuffer(context: Context, target: number, level: number, x: number, y: number, width: number, height: number, format: number, pixelType: number, offset: number, alignment: number, rowLength: number, skipPixels: number, skipRows: number): Done;
  CompressedTexImage2DFromBuffer(context: Context, target: number, level: number, internalFormat: number, width: number, height: number, size: number, offset: number): Done;
  CompressedTexSubImage2DFromBuffer(context: Context, target: number, level: number, x: number, y: number, width: number, height: number, format: number, size: number, offset: number): Done;
  TexImage3DFromBuffer(context: Context, target: number, level: number, internalFormat: number, width: number, height: number, depth: number, format: number, pixelType: number, offset: number, alignment: number, rowLength: number, imageHeight: number, skipPixels: number, skipRows: number, skipImages: number): Done;
  TexSubImage3DFromBuffer(context: Context, target: number, level: number, x: number, y: number, z: number, width: number, height: number, depth: number, format: number, pixelType: number, offset: number, alignment: number, rowLength: number, imageHeight: number, skipPixels: number, skipRows: number, skipImages: number): Done;
  CompressedTexImage3DFromBuffer(context: Context, target: number, level: number, internalFormat: number, width: number, height: number, depth: number, size: number, offset: number): Done;
  CompressedTexSubImage3DFromBuffer(context: Context, target: number, level: number, x: number, y: number, z: number, width: number, height: number, depth: number, format: number, size: number, offset: number): Done;
  CopyTexImage2D(context: Context, target: number, level: number, internalFormat: number, x: number, y: number, width: number, height: number): Done;
  RenderbufferStorageMultisample(context: Context, target: number, samples: number, internalFormat: number, width: number, height: number): Done;
  GetRenderbufferParameter(context: Context, pname: number): Done;
  GetInternalformatSamples(context: Context, internalFormat: number): Done;
  CheckFramebufferStatus(context: Context, target: number): Done;
  GetFramebufferAttachmentParameter(context: Context, target: number, attachment: number, pname: number): Done;
  DrawBuffers(context: Context, buffers: Data): Done;
  ReadBuffer(context: Context, buffer: number): Done;
  InvalidateFramebuffer(context: Context, target: number, attachments: Data): Done;
  InvalidateSubFramebuffer(context: Context, target: number, x: number, y: number, width: number, height: number, attachments: Data): Done;
  ReadPixels(context: Context, x: number, y: number, width: number, height: number, format: number, pixelType: number): Done;
  ReadPixelsToBuffer(context: Context, x: number, y: number, width: number, height: number, format: number, pixelType: number, offset: number, alignment: number, rowLength: number, skipPixels: number, skipRows: number): Done;
  ShaderSource(context: Context, shader: WebGLShader, source: Data): Done;
  GetShaderInfo(context: Context, shader: WebGLShader): Done;
  BindAttribLocation(context: Context, program: WebGLProgram, index: number, name: Data): Done;
  TransformFeedbackVaryings(context: Context, program: WebGLProgram, mode: number, names: Data): Done;
  LinkProgram(context: Context, program: WebGLProgram): Done;
  GetProgramInfo(context: Context, program: WebGLProgram): Done;
  RequireAttribLocations(context: Context, program: WebGLProgram, locations: Data): Done;
  NameUniform(context: Context, program: WebGLProgram, location: number, elements: number, name: Data): Done;
  UniformBlockBinding(context: Context, program: WebGLProgram, binding: number, block: Data): Done;
  UseProgram(context: Context, program: WebGLProgram | null): Done;
  ValidateProgram(context: Context, program: WebGLProgram): Done;
  GetFragDataLocation(context: Context, program: WebGLProgram, name: Data): Done;
  GetUniform(context: Context, program: WebGLProgram, location: number, dataType: number): Done;
  GetQueryObject(context: Context, query: WebGLQuery, wait: boolean): Done;
};
