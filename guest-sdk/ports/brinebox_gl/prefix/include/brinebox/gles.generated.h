/* Generated from host/gl/src/table by `cargo xtask generate`. Do not edit. */

#define BB_GL_ENTRY_POINTS(F) \
    F(void, ActiveTexture, (GLenum unit), (unit)) \
    F(void, AttachShader, (GLuint name, GLuint shader_name), (name, shader_name)) \
    F(void, BeginQuery, (GLenum target, GLuint name), (target, name)) \
    F(void, BeginTransformFeedback, (GLenum mode), (mode)) \
    F(void, BindAttribLocation, (GLuint name, GLuint index, const GLchar *attribute), (name, index, attribute)) \
    F(void, BindBuffer, (GLenum target, GLuint name), (target, name)) \
    F(void, BindBufferBase, (GLenum target, GLuint index, GLuint name), (target, index, name)) \
    F(void, BindBufferRange, (GLenum target, GLuint index, GLuint name, GLintptr offset, GLsizeiptr size), (target, index, name, offset, size)) \
    F(void, BindFramebuffer, (GLenum target, GLuint name), (target, name)) \
    F(void, BindRenderbuffer, (GLenum target, GLuint name), (target, name)) \
    F(void, BindSampler, (GLuint unit, GLuint name), (unit, name)) \
    F(void, BindTexture, (GLenum target, GLuint name), (target, name)) \
    F(void, BindTransformFeedback, (GLenum target, GLuint name), (target, name)) \
    F(void, BindVertexArray, (GLuint name), (name)) \
    F(void, BlendColor, (GLfloat red, GLfloat green, GLfloat blue, GLfloat alpha), (red, green, blue, alpha)) \
    F(void, BlendEquation, (GLenum mode), (mode)) \
    F(void, BlendEquationSeparate, (GLenum rgb, GLenum alpha), (rgb, alpha)) \
    F(void, BlendFunc, (GLenum source, GLenum target), (source, target)) \
    F(void, BlendFuncSeparate, (GLenum source_rgb, GLenum target_rgb, GLenum source_alpha, GLenum target_alpha), (source_rgb, target_rgb, source_alpha, target_alpha)) \
    F(void, BlitFramebuffer, (GLint from_x0, GLint from_y0, GLint from_x1, GLint from_y1, GLint to_x0, GLint to_y0, GLint to_x1, GLint to_y1, GLbitfield mask, GLenum filter), (from_x0, from_y0, from_x1, from_y1, to_x0, to_y0, to_x1, to_y1, mask, filter)) \
    F(void, BufferData, (GLenum target, GLsizeiptr size, const void *data, GLenum usage), (target, size, data, usage)) \
    F(void, BufferSubData, (GLenum target, GLintptr offset, GLsizeiptr size, const void *data), (target, offset, size, data)) \
    F(GLenum, CheckFramebufferStatus, (GLenum target), (target)) \
    F(void, Clear, (GLbitfield mask), (mask)) \
    F(void, ClearBufferfi, (GLenum buffer, GLint draw_buffer, GLfloat depth, GLint stencil), (buffer, draw_buffer, depth, stencil)) \
    F(void, ClearBufferfv, (GLenum buffer, GLint draw_buffer, const GLfloat *value), (buffer, draw_buffer, value)) \
    F(void, ClearBufferiv, (GLenum buffer, GLint draw_buffer, const GLint *value), (buffer, draw_buffer, value)) \
    F(void, ClearBufferuiv, (GLenum buffer, GLint draw_buffer, const GLuint *value), (buffer, draw_buffer, value)) \
    F(void, ClearColor, (GLfloat red, GLfloat green, GLfloat blue, GLfloat alpha), (red, green, blue, alpha)) \
    F(void, ClearDepthf, (GLfloat depth), (depth)) \
    F(void, ClearStencil, (GLint stencil), (stencil)) \
    F(GLenum, ClientWaitSync, (GLsync sync, GLbitfield flags, GLuint64 timeout), (sync, flags, timeout)) \
    F(void, ColorMask, (GLboolean red, GLboolean green, GLboolean blue, GLboolean alpha), (red, green, blue, alpha)) \
    F(void, CompileShader, (GLuint name), (name)) \
    F(void, CompressedTexImage2D, (GLenum target, GLint level, GLenum format, GLsizei width, GLsizei height, GLint border, GLsizei size, const void *data), (target, level, format, width, height, border, size, data)) \
    F(void, CompressedTexImage3D, (GLenum target, GLint level, GLenum format, GLsizei width, GLsizei height, GLsizei depth, GLint border, GLsizei size, const void *data), (target, level, format, width, height, depth, border, size, data)) \
    F(void, CompressedTexSubImage2D, (GLenum target, GLint level, GLint x, GLint y, GLsizei width, GLsizei height, GLenum format, GLsizei size, const void *data), (target, level, x, y, width, height, format, size, data)) \
    F(void, CompressedTexSubImage3D, (GLenum target, GLint level, GLint x, GLint y, GLint z, GLsizei width, GLsizei height, GLsizei depth, GLenum format, GLsizei size, const void *data), (target, level, x, y, z, width, height, depth, format, size, data)) \
    F(void, CopyBufferSubData, (GLenum from, GLenum to, GLintptr from_offset, GLintptr to_offset, GLsizeiptr size), (from, to, from_offset, to_offset, size)) \
    F(void, CopyTexImage2D, (GLenum target, GLint level, GLenum given, GLint x, GLint y, GLsizei width, GLsizei height, GLint border), (target, level, given, x, y, width, height, border)) \
    F(void, CopyTexSubImage2D, (GLenum target, GLint level, GLint to_x, GLint to_y, GLint x, GLint y, GLsizei width, GLsizei height), (target, level, to_x, to_y, x, y, width, height)) \
    F(void, CopyTexSubImage3D, (GLenum target, GLint level, GLint to_x, GLint to_y, GLint to_z, GLint x, GLint y, GLsizei width, GLsizei height), (target, level, to_x, to_y, to_z, x, y, width, height)) \
    F(GLuint, CreateProgram, (void), ()) \
    F(GLuint, CreateShader, (GLenum type), (type)) \
    F(void, CullFace, (GLenum face), (face)) \
    F(void, DebugMessageCallbackKHR, (GLDEBUGPROCKHR callback, const void *user), (callback, user)) \
    F(void, DebugMessageControlKHR, (GLenum source, GLenum type, GLenum severity, GLsizei count, const GLuint *ids, GLboolean enabled), (source, type, severity, count, ids, enabled)) \
    F(void, DebugMessageInsertKHR, (GLenum source, GLenum type, GLuint id, GLenum severity, GLsizei length, const GLchar *text), (source, type, id, severity, length, text)) \
    F(void, DeleteBuffers, (GLsizei count, const GLuint *names), (count, names)) \
    F(void, DeleteFramebuffers, (GLsizei count, const GLuint *names), (count, names)) \
    F(void, DeleteProgram, (GLuint name), (name)) \
    F(void, DeleteQueries, (GLsizei count, const GLuint *names), (count, names)) \
    F(void, DeleteRenderbuffers, (GLsizei count, const GLuint *names), (count, names)) \
    F(void, DeleteSamplers, (GLsizei count, const GLuint *names), (count, names)) \
    F(void, DeleteShader, (GLuint name), (name)) \
    F(void, DeleteSync, (GLsync sync), (sync)) \
    F(void, DeleteTextures, (GLsizei count, const GLuint *names), (count, names)) \
    F(void, DeleteTransformFeedbacks, (GLsizei count, const GLuint *names), (count, names)) \
    F(void, DeleteVertexArrays, (GLsizei count, const GLuint *names), (count, names)) \
    F(void, DepthFunc, (GLenum comparison), (comparison)) \
    F(void, DepthMask, (GLboolean write), (write)) \
    F(void, DepthRangef, (GLfloat near, GLfloat far), (near, far)) \
    F(void, DetachShader, (GLuint name, GLuint shader_name), (name, shader_name)) \
    F(void, Disable, (GLenum capability), (capability)) \
    F(void, DisableVertexAttribArray, (GLuint index), (index)) \
    F(void, DiscardFramebufferEXT, (GLenum target, GLsizei count, const GLenum *points), (target, count, points)) \
    F(void, DrawArrays, (GLenum mode, GLint first, GLsizei count), (mode, first, count)) \
    F(void, DrawArraysInstanced, (GLenum mode, GLint first, GLsizei count, GLsizei instances), (mode, first, count, instances)) \
    F(void, DrawBuffers, (GLsizei count, const GLenum *buffers), (count, buffers)) \
    F(void, DrawElements, (GLenum mode, GLsizei count, GLenum type, const void *list), (mode, count, type, list)) \
    F(void, DrawElementsInstanced, (GLenum mode, GLsizei count, GLenum type, const void *list, GLsizei instances), (mode, count, type, list, instances)) \
    F(void, DrawRangeElements, (GLenum mode, GLuint start, GLuint end, GLsizei count, GLenum type, const void *list), (mode, start, end, count, type, list)) \
    F(void, Enable, (GLenum capability), (capability)) \
    F(void, EnableVertexAttribArray, (GLuint index), (index)) \
    F(void, EndQuery, (GLenum target), (target)) \
    F(void, EndTransformFeedback, (void), ()) \
    F(GLsync, FenceSync, (GLenum condition, GLbitfield flags), (condition, flags)) \
    F(void, Finish, (void), ()) \
    F(void, Flush, (void), ()) \
    F(void, FlushMappedBufferRange, (GLenum target, GLintptr offset, GLsizeiptr length), (target, offset, length)) \
    F(void, FramebufferRenderbuffer, (GLenum target, GLenum point, GLenum renderbuffer_target, GLuint name), (target, point, renderbuffer_target, name)) \
    F(void, FramebufferTexture2D, (GLenum target, GLenum point, GLenum image_target, GLuint name, GLint level), (target, point, image_target, name, level)) \
    F(void, FramebufferTextureLayer, (GLenum target, GLenum point, GLuint name, GLint level, GLint layer), (target, point, name, level, layer)) \
    F(void, FrontFace, (GLenum winding), (winding)) \
    F(void, GenBuffers, (GLsizei count, GLuint *names), (count, names)) \
    F(void, GenFramebuffers, (GLsizei count, GLuint *names), (count, names)) \
    F(void, GenQueries, (GLsizei count, GLuint *names), (count, names)) \
    F(void, GenRenderbuffers, (GLsizei count, GLuint *names), (count, names)) \
    F(void, GenSamplers, (GLsizei count, GLuint *names), (count, names)) \
    F(void, GenTextures, (GLsizei count, GLuint *names), (count, names)) \
    F(void, GenTransformFeedbacks, (GLsizei count, GLuint *names), (count, names)) \
    F(void, GenVertexArrays, (GLsizei count, GLuint *names), (count, names)) \
    F(void, GenerateMipmap, (GLenum target), (target)) \
    F(void, GetActiveAttrib, (GLuint name, GLuint index, GLsizei capacity, GLsizei *length, GLint *size, GLenum *type, GLchar *text), (name, index, capacity, length, size, type, text)) \
    F(void, GetActiveUniform, (GLuint name, GLuint index, GLsizei capacity, GLsizei *length, GLint *size, GLenum *type, GLchar *text), (name, index, capacity, length, size, type, text)) \
    F(void, GetActiveUniformBlockName, (GLuint name, GLuint index, GLsizei capacity, GLsizei *length, GLchar *text), (name, index, capacity, length, text)) \
    F(void, GetActiveUniformBlockiv, (GLuint name, GLuint index, GLenum pname, GLint *values), (name, index, pname, values)) \
    F(void, GetActiveUniformsiv, (GLuint name, GLsizei count, const GLuint *indices, GLenum pname, GLint *values), (name, count, indices, pname, values)) \
    F(void, GetAttachedShaders, (GLuint name, GLsizei capacity, GLsizei *count, GLuint *shaders), (name, capacity, count, shaders)) \
    F(GLint, GetAttribLocation, (GLuint name, const GLchar *attribute), (name, attribute)) \
    F(void, GetBooleanv, (GLenum pname, GLboolean *data), (pname, data)) \
    F(void, GetBufferParameteri64v, (GLenum target, GLenum pname, GLint64 *value), (target, pname, value)) \
    F(void, GetBufferParameteriv, (GLenum target, GLenum pname, GLint *value), (target, pname, value)) \
    F(void, GetBufferPointerv, (GLenum target, GLenum pname, void **pointer), (target, pname, pointer)) \
    F(GLuint, GetDebugMessageLogKHR, (GLuint count, GLsizei capacity, GLenum *sources, GLenum *types, GLuint *ids, GLenum *severities, GLsizei *lengths, GLchar *texts), (count, capacity, sources, types, ids, severities, lengths, texts)) \
    F(GLenum, GetError, (void), ()) \
    F(void, GetFloatv, (GLenum pname, GLfloat *data), (pname, data)) \
    F(GLint, GetFragDataLocation, (GLuint name, const GLchar *output), (name, output)) \
    F(void, GetFramebufferAttachmentParameteriv, (GLenum target, GLenum point, GLenum pname, GLint *value), (target, point, pname, value)) \
    F(GLenum, GetGraphicsResetStatusEXT, (void), ()) \
    F(GLenum, GetGraphicsResetStatusKHR, (void), ()) \
    F(void, GetInteger64i_v, (GLenum pname, GLuint index, GLint64 *data), (pname, index, data)) \
    F(void, GetInteger64v, (GLenum pname, GLint64 *data), (pname, data)) \
    F(void, GetIntegeri_v, (GLenum pname, GLuint index, GLint *data), (pname, index, data)) \
    F(void, GetIntegerv, (GLenum pname, GLint *data), (pname, data)) \
    F(void, GetInternalformativ, (GLenum target, GLenum format, GLenum pname, GLsizei capacity, GLint *values), (target, format, pname, capacity, values)) \
    F(void, GetObjectLabelKHR, (GLenum identifier, GLuint name, GLsizei capacity, GLsizei *length, GLchar *label), (identifier, name, capacity, length, label)) \
    F(void, GetObjectPtrLabelKHR, (const void *sync, GLsizei capacity, GLsizei *length, GLchar *label), (sync, capacity, length, label)) \
    F(void, GetPointervKHR, (GLenum pname, void **pointer), (pname, pointer)) \
    F(void, GetProgramBinary, (GLuint name, GLsizei capacity, GLsizei *length, GLenum *format, void *binary), (name, capacity, length, format, binary)) \
    F(void, GetProgramInfoLog, (GLuint name, GLsizei capacity, GLsizei *length, GLchar *log), (name, capacity, length, log)) \
    F(void, GetProgramiv, (GLuint name, GLenum pname, GLint *value), (name, pname, value)) \
    F(void, GetQueryObjectuiv, (GLuint name, GLenum pname, GLuint *value), (name, pname, value)) \
    F(void, GetQueryiv, (GLenum target, GLenum pname, GLint *value), (target, pname, value)) \
    F(void, GetRenderbufferParameteriv, (GLenum target, GLenum pname, GLint *value), (target, pname, value)) \
    F(void, GetSamplerParameterfv, (GLuint name, GLenum pname, GLfloat *value), (name, pname, value)) \
    F(void, GetSamplerParameteriv, (GLuint name, GLenum pname, GLint *value), (name, pname, value)) \
    F(void, GetShaderInfoLog, (GLuint name, GLsizei capacity, GLsizei *length, GLchar *log), (name, capacity, length, log)) \
    F(void, GetShaderPrecisionFormat, (GLenum type, GLenum precision, GLint *range, GLint *bits), (type, precision, range, bits)) \
    F(void, GetShaderSource, (GLuint name, GLsizei capacity, GLsizei *length, GLchar *source), (name, capacity, length, source)) \
    F(void, GetShaderiv, (GLuint name, GLenum pname, GLint *value), (name, pname, value)) \
    F(const GLubyte *, GetString, (GLenum name), (name)) \
    F(const GLubyte *, GetStringi, (GLenum name, GLuint index), (name, index)) \
    F(void, GetSynciv, (GLsync sync, GLenum pname, GLsizei capacity, GLsizei *length, GLint *values), (sync, pname, capacity, length, values)) \
    F(void, GetTexParameterfv, (GLenum target, GLenum pname, GLfloat *value), (target, pname, value)) \
    F(void, GetTexParameteriv, (GLenum target, GLenum pname, GLint *value), (target, pname, value)) \
    F(void, GetTransformFeedbackVarying, (GLuint name, GLuint index, GLsizei capacity, GLsizei *length, GLsizei *size, GLenum *type, GLchar *text), (name, index, capacity, length, size, type, text)) \
    F(GLuint, GetUniformBlockIndex, (GLuint name, const GLchar *block), (name, block)) \
    F(void, GetUniformIndices, (GLuint name, GLsizei count, const GLchar *const *uniforms, GLuint *indices), (name, count, uniforms, indices)) \
    F(GLint, GetUniformLocation, (GLuint name, const GLchar *uniform), (name, uniform)) \
    F(void, GetUniformfv, (GLuint name, GLint location, GLfloat *values), (name, location, values)) \
    F(void, GetUniformiv, (GLuint name, GLint location, GLint *values), (name, location, values)) \
    F(void, GetUniformuiv, (GLuint name, GLint location, GLuint *v), (name, location, v)) \
    F(void, GetVertexAttribIiv, (GLuint index, GLenum pname, GLint *values), (index, pname, values)) \
    F(void, GetVertexAttribIuiv, (GLuint index, GLenum pname, GLuint *values), (index, pname, values)) \
    F(void, GetVertexAttribPointerv, (GLuint index, GLenum pname, void **pointer), (index, pname, pointer)) \
    F(void, GetVertexAttribfv, (GLuint index, GLenum pname, GLfloat *values), (index, pname, values)) \
    F(void, GetVertexAttribiv, (GLuint index, GLenum pname, GLint *values), (index, pname, values)) \
    F(void, Hint, (GLenum target, GLenum mode), (target, mode)) \
    F(void, InvalidateFramebuffer, (GLenum target, GLsizei count, const GLenum *points), (target, count, points)) \
    F(void, InvalidateSubFramebuffer, (GLenum target, GLsizei count, const GLenum *points, GLint x, GLint y, GLsizei width, GLsizei height), (target, count, points, x, y, width, height)) \
    F(GLboolean, IsBuffer, (GLuint name), (name)) \
    F(GLboolean, IsEnabled, (GLenum capability), (capability)) \
    F(GLboolean, IsFramebuffer, (GLuint name), (name)) \
    F(GLboolean, IsProgram, (GLuint name), (name)) \
    F(GLboolean, IsQuery, (GLuint name), (name)) \
    F(GLboolean, IsRenderbuffer, (GLuint name), (name)) \
    F(GLboolean, IsSampler, (GLuint name), (name)) \
    F(GLboolean, IsShader, (GLuint name), (name)) \
    F(GLboolean, IsSync, (GLsync sync), (sync)) \
    F(GLboolean, IsTexture, (GLuint name), (name)) \
    F(GLboolean, IsTransformFeedback, (GLuint name), (name)) \
    F(GLboolean, IsVertexArray, (GLuint name), (name)) \
    F(void, LineWidth, (GLfloat width), (width)) \
    F(void, LinkProgram, (GLuint name), (name)) \
    F(void *, MapBufferOES, (GLenum target, GLenum access), (target, access)) \
    F(void *, MapBufferRange, (GLenum target, GLintptr offset, GLsizeiptr length, GLbitfield access), (target, offset, length, access)) \
    F(void, ObjectLabelKHR, (GLenum identifier, GLuint name, GLsizei length, const GLchar *label), (identifier, name, length, label)) \
    F(void, ObjectPtrLabelKHR, (const void *sync, GLsizei length, const GLchar *label), (sync, length, label)) \
    F(void, PauseTransformFeedback, (void), ()) \
    F(void, PixelStorei, (GLenum pname, GLint value), (pname, value)) \
    F(void, PolygonOffset, (GLfloat factor, GLfloat units), (factor, units)) \
    F(void, PopDebugGroupKHR, (void), ()) \
    F(void, ProgramBinary, (GLuint name, GLenum format, const void *binary, GLsizei length), (name, format, binary, length)) \
    F(void, ProgramParameteri, (GLuint name, GLenum pname, GLint value), (name, pname, value)) \
    F(void, PushDebugGroupKHR, (GLenum source, GLuint id, GLsizei length, const GLchar *text), (source, id, length, text)) \
    F(void, ReadBuffer, (GLenum source), (source)) \
    F(void, ReadPixels, (GLint x, GLint y, GLsizei width, GLsizei height, GLenum format, GLenum type, void *into), (x, y, width, height, format, type, into)) \
    F(void, ReleaseShaderCompiler, (void), ()) \
    F(void, RenderbufferStorage, (GLenum target, GLenum format, GLsizei width, GLsizei height), (target, format, width, height)) \
    F(void, RenderbufferStorageMultisample, (GLenum target, GLsizei samples, GLenum format, GLsizei width, GLsizei height), (target, samples, format, width, height)) \
    F(void, ResumeTransformFeedback, (void), ()) \
    F(void, SampleCoverage, (GLfloat value, GLboolean invert), (value, invert)) \
    F(void, SamplerParameterf, (GLuint name, GLenum pname, GLfloat value), (name, pname, value)) \
    F(void, SamplerParameterfv, (GLuint name, GLenum pname, const GLfloat *v), (name, pname, v)) \
    F(void, SamplerParameteri, (GLuint name, GLenum pname, GLint value), (name, pname, value)) \
    F(void, SamplerParameteriv, (GLuint name, GLenum pname, const GLint *v), (name, pname, v)) \
    F(void, Scissor, (GLint x, GLint y, GLsizei width, GLsizei height), (x, y, width, height)) \
    F(void, ShaderBinary, (GLsizei count, const GLuint *shaders, GLenum format, const void *binary, GLsizei length), (count, shaders, format, binary, length)) \
    F(void, ShaderSource, (GLuint name, GLsizei count, const GLchar *const *strings, const GLint *lengths), (name, count, strings, lengths)) \
    F(void, StencilFunc, (GLenum comparison, GLint reference, GLuint mask), (comparison, reference, mask)) \
    F(void, StencilFuncSeparate, (GLenum face, GLenum comparison, GLint reference, GLuint mask), (face, comparison, reference, mask)) \
    F(void, StencilMask, (GLuint mask), (mask)) \
    F(void, StencilMaskSeparate, (GLenum face, GLuint mask), (face, mask)) \
    F(void, StencilOp, (GLenum on_fail, GLenum on_depth_fail, GLenum on_pass), (on_fail, on_depth_fail, on_pass)) \
    F(void, StencilOpSeparate, (GLenum face, GLenum on_fail, GLenum on_depth_fail, GLenum on_pass), (face, on_fail, on_depth_fail, on_pass)) \
    F(void, TexImage2D, (GLenum target, GLint level, GLint internal, GLsizei width, GLsizei height, GLint border, GLenum format, GLenum type, const void *data), (target, level, internal, width, height, border, format, type, data)) \
    F(void, TexImage3D, (GLenum target, GLint level, GLint internal, GLsizei width, GLsizei height, GLsizei depth, GLint border, GLenum format, GLenum type, const void *data), (target, level, internal, width, height, depth, border, format, type, data)) \
    F(void, TexParameterf, (GLenum target, GLenum pname, GLfloat value), (target, pname, value)) \
    F(void, TexParameterfv, (GLenum target, GLenum pname, const GLfloat *v), (target, pname, v)) \
    F(void, TexParameteri, (GLenum target, GLenum pname, GLint value), (target, pname, value)) \
    F(void, TexParameteriv, (GLenum target, GLenum pname, const GLint *v), (target, pname, v)) \
    F(void, TexStorage2D, (GLenum target, GLsizei levels, GLenum format, GLsizei width, GLsizei height), (target, levels, format, width, height)) \
    F(void, TexStorage3D, (GLenum target, GLsizei levels, GLenum format, GLsizei width, GLsizei height, GLsizei depth), (target, levels, format, width, height, depth)) \
    F(void, TexSubImage2D, (GLenum target, GLint level, GLint x, GLint y, GLsizei width, GLsizei height, GLenum format, GLenum type, const void *data), (target, level, x, y, width, height, format, type, data)) \
    F(void, TexSubImage3D, (GLenum target, GLint level, GLint x, GLint y, GLint z, GLsizei width, GLsizei height, GLsizei depth, GLenum format, GLenum type, const void *data), (target, level, x, y, z, width, height, depth, format, type, data)) \
    F(void, TransformFeedbackVaryings, (GLuint name, GLsizei count, const GLchar *const *varyings, GLenum mode), (name, count, varyings, mode)) \
    F(void, Uniform1f, (GLint location, GLfloat x), (location, x)) \
    F(void, Uniform1fv, (GLint location, GLsizei count, const GLfloat *values), (location, count, values)) \
    F(void, Uniform1i, (GLint location, GLint x), (location, x)) \
    F(void, Uniform1iv, (GLint location, GLsizei count, const GLint *values), (location, count, values)) \
    F(void, Uniform1ui, (GLint location, GLuint x), (location, x)) \
    F(void, Uniform1uiv, (GLint location, GLsizei count, const GLuint *values), (location, count, values)) \
    F(void, Uniform2f, (GLint location, GLfloat x, GLfloat y), (location, x, y)) \
    F(void, Uniform2fv, (GLint location, GLsizei count, const GLfloat *values), (location, count, values)) \
    F(void, Uniform2i, (GLint location, GLint x, GLint y), (location, x, y)) \
    F(void, Uniform2iv, (GLint location, GLsizei count, const GLint *values), (location, count, values)) \
    F(void, Uniform2ui, (GLint location, GLuint x, GLuint y), (location, x, y)) \
    F(void, Uniform2uiv, (GLint location, GLsizei count, const GLuint *values), (location, count, values)) \
    F(void, Uniform3f, (GLint location, GLfloat x, GLfloat y, GLfloat z), (location, x, y, z)) \
    F(void, Uniform3fv, (GLint location, GLsizei count, const GLfloat *values), (location, count, values)) \
    F(void, Uniform3i, (GLint location, GLint x, GLint y, GLint z), (location, x, y, z)) \
    F(void, Uniform3iv, (GLint location, GLsizei count, const GLint *values), (location, count, values)) \
    F(void, Uniform3ui, (GLint location, GLuint x, GLuint y, GLuint z), (location, x, y, z)) \
    F(void, Uniform3uiv, (GLint location, GLsizei count, const GLuint *values), (location, count, values)) \
    F(void, Uniform4f, (GLint location, GLfloat x, GLfloat y, GLfloat z, GLfloat w), (location, x, y, z, w)) \
    F(void, Uniform4fv, (GLint location, GLsizei count, const GLfloat *values), (location, count, values)) \
    F(void, Uniform4i, (GLint location, GLint x, GLint y, GLint z, GLint w), (location, x, y, z, w)) \
    F(void, Uniform4iv, (GLint location, GLsizei count, const GLint *values), (location, count, values)) \
    F(void, Uniform4ui, (GLint location, GLuint x, GLuint y, GLuint z, GLuint w), (location, x, y, z, w)) \
    F(void, Uniform4uiv, (GLint location, GLsizei count, const GLuint *values), (location, count, values)) \
    F(void, UniformBlockBinding, (GLuint name, GLuint index, GLuint binding), (name, index, binding)) \
    F(void, UniformMatrix2fv, (GLint location, GLsizei count, GLboolean transpose, const GLfloat *values), (location, count, transpose, values)) \
    F(void, UniformMatrix2x3fv, (GLint location, GLsizei count, GLboolean transpose, const GLfloat *values), (location, count, transpose, values)) \
    F(void, UniformMatrix2x4fv, (GLint location, GLsizei count, GLboolean transpose, const GLfloat *values), (location, count, transpose, values)) \
    F(void, UniformMatrix3fv, (GLint location, GLsizei count, GLboolean transpose, const GLfloat *values), (location, count, transpose, values)) \
    F(void, UniformMatrix3x2fv, (GLint location, GLsizei count, GLboolean transpose, const GLfloat *values), (location, count, transpose, values)) \
    F(void, UniformMatrix3x4fv, (GLint location, GLsizei count, GLboolean transpose, const GLfloat *values), (location, count, transpose, values)) \
    F(void, UniformMatrix4fv, (GLint location, GLsizei count, GLboolean transpose, const GLfloat *values), (location, count, transpose, values)) \
    F(void, UniformMatrix4x2fv, (GLint location, GLsizei count, GLboolean transpose, const GLfloat *values), (location, count, transpose, values)) \
    F(void, UniformMatrix4x3fv, (GLint location, GLsizei count, GLboolean transpose, const GLfloat *values), (location, count, transpose, values)) \
    F(GLboolean, UnmapBuffer, (GLenum target), (target)) \
    F(void, UseProgram, (GLuint name), (name)) \
    F(void, ValidateProgram, (GLuint name), (name)) \
    F(void, VertexAttrib1f, (GLuint index, GLfloat x), (index, x)) \
    F(void, VertexAttrib1fv, (GLuint index, const GLfloat *v), (index, v)) \
    F(void, VertexAttrib2f, (GLuint index, GLfloat x, GLfloat y), (index, x, y)) \
    F(void, VertexAttrib2fv, (GLuint index, const GLfloat *v), (index, v)) \
    F(void, VertexAttrib3f, (GLuint index, GLfloat x, GLfloat y, GLfloat z), (index, x, y, z)) \
    F(void, VertexAttrib3fv, (GLuint index, const GLfloat *v), (index, v)) \
    F(void, VertexAttrib4f, (GLuint index, GLfloat x, GLfloat y, GLfloat z, GLfloat w), (index, x, y, z, w)) \
    F(void, VertexAttrib4fv, (GLuint index, const GLfloat *v), (index, v)) \
    F(void, VertexAttribDivisor, (GLuint index, GLuint divisor), (index, divisor)) \
    F(void, VertexAttribI4i, (GLuint index, GLint x, GLint y, GLint z, GLint w), (index, x, y, z, w)) \
    F(void, VertexAttribI4iv, (GLuint index, const GLint *v), (index, v)) \
    F(void, VertexAttribI4ui, (GLuint index, GLuint x, GLuint y, GLuint z, GLuint w), (index, x, y, z, w)) \
    F(void, VertexAttribI4uiv, (GLuint index, const GLuint *v), (index, v)) \
    F(void, VertexAttribIPointer, (GLuint index, GLint size, GLenum type, GLsizei stride, const void *pointer), (index, size, type, stride, pointer)) \
    F(void, VertexAttribPointer, (GLuint index, GLint size, GLenum type, GLboolean normalized, GLsizei stride, const void *pointer), (index, size, type, normalized, stride, pointer)) \
    F(void, Viewport, (GLint x, GLint y, GLsizei width, GLsizei height), (x, y, width, height)) \
    F(void, WaitSync, (GLsync sync, GLbitfield flags, GLuint64 timeout), (sync, flags, timeout))
