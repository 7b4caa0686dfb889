/* Runs each case in a context of its own. It prints what is wrong, and then "done". */
#include "common.h"

#include "arrays.h"
#include "programs.h"
#include "textures.h"

static bb_gl_context *make_current(bb_gl_desc desc) {
    bb_gl_context *context;
    bb_error error;
    desc.width = desc.height = SIDE;
    if (bb_gl_create(&desc, &context, &error)) puts(error.message), exit(1);
    bb_gl_make_current(context);
    return context;
}

static void state_and_errors(void) {
    GLint viewport[4];
    glGetIntegerv(GL_VIEWPORT, viewport);
    EXPECT(viewport[2] * viewport[3], SIDE * SIDE);
    EXPECT(integer(GL_MAX_TEXTURE_SIZE) >= 2048, true);
    EXPECT(strstr((const char *)glGetString(GL_EXTENSIONS), "GL_OES_vertex_array_object ") != NULL, true);
    EXPECT(bb_gl_proc("glBindVertexArrayOES") == bb_gl_proc("glBindVertexArray") && !bb_gl_proc("glBegin"), true);

    glStencilFuncSeparate(GL_BACK, GL_LESS, 3, 0xff);
    EXPECT(integer(GL_STENCIL_BACK_REF) - integer(GL_STENCIL_REF), 3);
    glDepthFunc(GL_BLEND);
    EXPECT(integer(GL_DEPTH_FUNC), GL_LESS);
    EXPECT(glGetError(), GL_INVALID_ENUM);
    EXPECT(glGetError(), GL_NO_ERROR);
    /* Only the driver finds this one. */
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, viewport);
    EXPECT(glGetError() != GL_NO_ERROR, true);
}

static void hear(GLenum source, GLenum type, GLuint id, GLenum severity, GLsizei length, const GLchar *text,
                 const void *heard) {
    snprintf((char *)heard, 100, "%s", text);
}

static void debugging(void) {
    char heard[100] = "";
    ((PFNGLDEBUGMESSAGECALLBACKKHRPROC)bb_gl_proc("glDebugMessageCallbackKHR"))(hear, heard);
    glEnable(GL_DEBUG_OUTPUT_KHR);
    glLineWidth(0);
    EXPECT(strcmp(heard, "GL_INVALID_VALUE in glLineWidth, which needs: width > 0"), 0);
    EXPECT(glGetError(), GL_INVALID_VALUE);
    GLuint buffer = new_buffer(GL_ARRAY_BUFFER, 4, NULL);
    ((PFNGLOBJECTLABELKHRPROC)bb_gl_proc("glObjectLabelKHR"))(GL_BUFFER_KHR, buffer, -1, "hull");
    ((PFNGLGETOBJECTLABELKHRPROC)bb_gl_proc("glGetObjectLabelKHR"))(GL_BUFFER_KHR, buffer, sizeof heard, NULL, heard);
    EXPECT(strcmp(heard, "hull"), 0);
}

static void the_default_framebuffer(void) {
    EXPECT(pixel(0, 0), BLACK);
    glClearColor(1, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    EXPECT(pixel(0, 0), RED);

    bb_gl_context *first = bb_gl_current(), *second = make_current((bb_gl_desc){.alpha = true, .depth = true});
    EXPECT(pixel(0, 0), 0);
    EXPECT(integer(GL_DEPTH_BITS), 24);
    EXPECT(bb_gl_resize(second, 1 << 20, 1), ERANGE);
    EXPECT(bb_gl_resize(second, 20, 30), 0);
    glClearColor(0, 1, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    EXPECT(pixel(19, 29), 0x00ff0000);
    bb_gl_destroy(second);
    glClear(GL_COLOR_BUFFER_BIT);
    bb_gl_make_current(first);
    EXPECT(pixel(0, 0), RED);
}

#define CASE(name) {#name, name}
static const struct {
    const char *name;
    void (*run)(void);
} cases[] = {
    CASE(state_and_errors), CASE(debugging), CASE(the_default_framebuffer),
    CASE(client_arrays), CASE(arrays_that_webgl_cannot_read), CASE(vertex_numbers), CASE(mapping), CASE(deleted_buffers),
    CASE(names_that_the_game_picks), CASE(the_pixel_store), CASE(large_images), CASE(the_spellings_of_version_2),
    CASE(uniforms), CASE(uniform_blocks_and_feedback), CASE(a_shader_with_a_mistake),
    CASE(extensions_of_the_first_shading_language), CASE(the_largest_index_in_a_buffer),
};

int main(void) {
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        bb_gl_context *context = make_current((bb_gl_desc){0});
        cases[i].run();
        GLenum error = glGetError();
        if (error) printf("%s left the error %#x\n", cases[i].name, error);
        bb_gl_destroy(context);
    }
    puts("done");
}
