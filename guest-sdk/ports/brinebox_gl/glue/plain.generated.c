/* Generated from host/gl/src/table by `cargo xtask generate`. Do not edit. */
#include "encoder.h"

void bb_glClear(GLbitfield mask) {
    CONTEXT();
    REQUIRE(!(mask & ~0x4500u), GL_INVALID_VALUE);
    put_clear(c, mask);
}

void bb_glClearBufferfi(GLenum buffer, GLint draw_buffer, GLfloat depth, GLint stencil) {
    CONTEXT();
    REQUIRE(is_depth_stencil_buffer(buffer), GL_INVALID_ENUM);
    put_clear_bufferfi(c, buffer, draw_buffer, depth, stencil);
}

void bb_glBlitFramebuffer(GLint from_x0, GLint from_y0, GLint from_x1, GLint from_y1, GLint to_x0, GLint to_y0, GLint to_x1, GLint to_y1, GLbitfield mask, GLenum filter) {
    CONTEXT();
    REQUIRE(!(mask & ~0x4500u), GL_INVALID_VALUE);
    REQUIRE(is_blit_filter(filter), GL_INVALID_ENUM);
    put_blit_framebuffer(c, from_x0, from_y0, from_x1, from_y1, to_x0, to_y0, to_x1, to_y1, mask, filter);
}

void bb_glUniform1f(GLint location, GLfloat x) {
    CONTEXT();
    REQUIRE_LOCATION(location);
    put_uniform1f(c, location, x);
}

void bb_glUniform2f(GLint location, GLfloat x, GLfloat y) {
    CONTEXT();
    REQUIRE_LOCATION(location);
    put_uniform2f(c, location, x, y);
}

void bb_glUniform3f(GLint location, GLfloat x, GLfloat y, GLfloat z) {
    CONTEXT();
    REQUIRE_LOCATION(location);
    put_uniform3f(c, location, x, y, z);
}

void bb_glUniform4f(GLint location, GLfloat x, GLfloat y, GLfloat z, GLfloat w) {
    CONTEXT();
    REQUIRE_LOCATION(location);
    put_uniform4f(c, location, x, y, z, w);
}

void bb_glUniform1fv(GLint location, GLsizei count, const GLfloat *values) {
    CONTEXT();
    REQUIRE(count >= 0, GL_INVALID_VALUE);
    REQUIRE_LOCATION(location);
    if (!count || !values) return;
    put_uniform1fv(c, location, values, MIN((GLuint)count, MAX_LOCATIONS) * 4);
}

void bb_glUniform2fv(GLint location, GLsizei count, const GLfloat *values) {
    CONTEXT();
    REQUIRE(count >= 0, GL_INVALID_VALUE);
    REQUIRE_LOCATION(location);
    if (!count || !values) return;
    put_uniform2fv(c, location, values, MIN((GLuint)count, MAX_LOCATIONS) * 8);
}

void bb_glUniform3fv(GLint location, GLsizei count, const GLfloat *values) {
    CONTEXT();
    REQUIRE(count >= 0, GL_INVALID_VALUE);
    REQUIRE_LOCATION(location);
    if (!count || !values) return;
    put_uniform3fv(c, location, values, MIN((GLuint)count, MAX_LOCATIONS) * 12);
}

void bb_glUniform4fv(GLint location, GLsizei count, const GLfloat *values) {
    CONTEXT();
    REQUIRE(count >= 0, GL_INVALID_VALUE);
    REQUIRE_LOCATION(location);
    if (!count || !values) return;
    put_uniform4fv(c, location, values, MIN((GLuint)count, MAX_LOCATIONS) * 16);
}

void bb_glUniform1i(GLint location, GLint x) {
    CONTEXT();
    REQUIRE_LOCATION(location);
    put_uniform1i(c, location, x);
}

void bb_glUniform2i(GLint location, GLint x, GLint y) {
    CONTEXT();
    REQUIRE_LOCATION(location);
    put_uniform2i(c, location, x, y);
}

void bb_glUniform3i(GLint location, GLint x, GLint y, GLint z) {
    CONTEXT();
    REQUIRE_LOCATION(location);
    put_uniform3i(c, location, x, y, z);
}

void bb_glUniform4i(GLint location, GLint x, GLint y, GLint z, GLint w) {
    CONTEXT();
    REQUIRE_LOCATION(location);
    put_uniform4i(c, location, x, y, z, w);
}

void bb_glUniform1iv(GLint location, GLsizei count, const GLint *values) {
    CONTEXT();
    REQUIRE(count >= 0, GL_INVALID_VALUE);
    REQUIRE_LOCATION(location);
    if (!count || !values) return;
    put_uniform1iv(c, location, values, MIN((GLuint)count, MAX_LOCATIONS) * 4);
}

void bb_glUniform2iv(GLint location, GLsizei count, const GLint *values) {
    CONTEXT();
    REQUIRE(count >= 0, GL_INVALID_VALUE);
    REQUIRE_LOCATION(location);
    if (!count || !values) return;
    put_uniform2iv(c, location, values, MIN((GLuint)count, MAX_LOCATIONS) * 8);
}

void bb_glUniform3iv(GLint location, GLsizei count, const GLint *values) {
    CONTEXT();
    REQUIRE(count >= 0, GL_INVALID_VALUE);
    REQUIRE_LOCATION(location);
    if (!count || !values) return;
    put_uniform3iv(c, location, values, MIN((GLuint)count, MAX_LOCATIONS) * 12);
}

void bb_glUniform4iv(GLint location, GLsizei count, const GLint *values) {
    CONTEXT();
    REQUIRE(count >= 0, GL_INVALID_VALUE);
    REQUIRE_LOCATION(location);
    if (!count || !values) return;
    put_uniform4iv(c, location, values, MIN((GLuint)count, MAX_LOCATIONS) * 16);
}

void bb_glUniform1ui(GLint location, GLuint x) {
    CONTEXT();
    REQUIRE_LOCATION(location);
    put_uniform1ui(c, location, x);
}

void bb_glUniform2ui(GLint location, GLuint x, GLuint y) {
    CONTEXT();
    REQUIRE_LOCATION(location);
    put_uniform2ui(c, location, x, y);
}

void bb_glUniform3ui(GLint location, GLuint x, GLuint y, GLuint z) {
    CONTEXT();
    REQUIRE_LOCATION(location);
    put_uniform3ui(c, location, x, y, z);
}

void bb_glUniform4ui(GLint location, GLuint x, GLuint y, GLuint z, GLuint w) {
    CONTEXT();
    REQUIRE_LOCATION(location);
    put_uniform4ui(c, location, x, y, z, w);
}

void bb_glUniform1uiv(GLint location, GLsizei count, const GLuint *values) {
    CONTEXT();
    REQUIRE(count >= 0, GL_INVALID_VALUE);
    REQUIRE_LOCATION(location);
    if (!count || !values) return;
    put_uniform1uiv(c, location, values, MIN((GLuint)count, MAX_LOCATIONS) * 4);
}

void bb_glUniform2uiv(GLint location, GLsizei count, const GLuint *values) {
    CONTEXT();
    REQUIRE(count >= 0, GL_INVALID_VALUE);
    REQUIRE_LOCATION(location);
    if (!count || !values) return;
    put_uniform2uiv(c, location, values, MIN((GLuint)count, MAX_LOCATIONS) * 8);
}

void bb_glUniform3uiv(GLint location, GLsizei count, const GLuint *values) {
    CONTEXT();
    REQUIRE(count >= 0, GL_INVALID_VALUE);
    REQUIRE_LOCATION(location);
    if (!count || !values) return;
    put_uniform3uiv(c, location, values, MIN((GLuint)count, MAX_LOCATIONS) * 12);
}

void bb_glUniform4uiv(GLint location, GLsizei count, const GLuint *values) {
    CONTEXT();
    REQUIRE(count >= 0, GL_INVALID_VALUE);
    REQUIRE_LOCATION(location);
    if (!count || !values) return;
    put_uniform4uiv(c, location, values, MIN((GLuint)count, MAX_LOCATIONS) * 16);
}

void bb_glUniformMatrix2fv(GLint location, GLsizei count, GLboolean transpose, const GLfloat *values) {
    CONTEXT();
    REQUIRE(count >= 0, GL_INVALID_VALUE);
    REQUIRE_LOCATION(location);
    if (!count || !values) return;
    put_uniform_matrix2fv(c, location, transpose, values, MIN((GLuint)count, MAX_LOCATIONS) * 16);
}

void bb_glUniformMatrix3fv(GLint location, GLsizei count, GLboolean transpose, const GLfloat *values) {
    CONTEXT();
    REQUIRE(count >= 0, GL_INVALID_VALUE);
    REQUIRE_LOCATION(location);
    if (!count || !values) return;
    put_uniform_matrix3fv(c, location, transpose, values, MIN((GLuint)count, MAX_LOCATIONS) * 36);
}

void bb_glUniformMatrix4fv(GLint location, GLsizei count, GLboolean transpose, const GLfloat *values) {
    CONTEXT();
    REQUIRE(count >= 0, GL_INVALID_VALUE);
    REQUIRE_LOCATION(location);
    if (!count || !values) return;
    put_uniform_matrix4fv(c, location, transpose, values, MIN((GLuint)count, MAX_LOCATIONS) * 64);
}

void bb_glUniformMatrix2x3fv(GLint location, GLsizei count, GLboolean transpose, const GLfloat *values) {
    CONTEXT();
    REQUIRE(count >= 0, GL_INVALID_VALUE);
    REQUIRE_LOCATION(location);
    if (!count || !values) return;
    put_uniform_matrix2x3fv(c, location, transpose, values, MIN((GLuint)count, MAX_LOCATIONS) * 24);
}

void bb_glUniformMatrix3x2fv(GLint location, GLsizei count, GLboolean transpose, const GLfloat *values) {
    CONTEXT();
    REQUIRE(count >= 0, GL_INVALID_VALUE);
    REQUIRE_LOCATION(location);
    if (!count || !values) return;
    put_uniform_matrix3x2fv(c, location, transpose, values, MIN((GLuint)count, MAX_LOCATIONS) * 24);
}

void bb_glUniformMatrix2x4fv(GLint location, GLsizei count, GLboolean transpose, const GLfloat *values) {
    CONTEXT();
    REQUIRE(count >= 0, GL_INVALID_VALUE);
    REQUIRE_LOCATION(location);
    if (!count || !values) return;
    put_uniform_matrix2x4fv(c, location, transpose, values, MIN((GLuint)count, MAX_LOCATIONS) * 32);
}

void bb_glUniformMatrix4x2fv(GLint location, GLsizei count, GLboolean transpose, const GLfloat *values) {
    CONTEXT();
    REQUIRE(count >= 0, GL_INVALID_VALUE);
    REQUIRE_LOCATION(location);
    if (!count || !values) return;
    put_uniform_matrix4x2fv(c, location, transpose, values, MIN((GLuint)count, MAX_LOCATIONS) * 32);
}

void bb_glUniformMatrix3x4fv(GLint location, GLsizei count, GLboolean transpose, const GLfloat *values) {
    CONTEXT();
    REQUIRE(count >= 0, GL_INVALID_VALUE);
    REQUIRE_LOCATION(location);
    if (!count || !values) return;
    put_uniform_matrix3x4fv(c, location, transpose, values, MIN((GLuint)count, MAX_LOCATIONS) * 48);
}

void bb_glUniformMatrix4x3fv(GLint location, GLsizei count, GLboolean transpose, const GLfloat *values) {
    CONTEXT();
    REQUIRE(count >= 0, GL_INVALID_VALUE);
    REQUIRE_LOCATION(location);
    if (!count || !values) return;
    put_uniform_matrix4x3fv(c, location, transpose, values, MIN((GLuint)count, MAX_LOCATIONS) * 48);
}
