/* What is done to a shader's source on its way to the service. Every line keeps its number. */
#include <ctype.h>
#include <stdio.h>

#include "encoder.h"

/* WebGL 2 has these only as part of version 3.00 of the language, so a shader of version 1.00 that
 * names one is rewritten as that. */
static const char *const extensions[] = {
    "GL_EXT_draw_buffers",       "GL_EXT_draw_instanced",       "GL_EXT_frag_depth",
    "GL_EXT_shader_texture_lod", "GL_OES_standard_derivatives",
};

static const char *const replacements[][2] = {
    {"__VERSION__", "100"},
    {"attribute", "in"},
    {"gl_FragColor", "bb_outputs[0]"},
    {"gl_FragData", "bb_outputs"},
    {"gl_FragDepthEXT", "gl_FragDepth"},
    {"gl_InstanceIDEXT", "gl_InstanceID"},
    {"texture2D", "texture"},
    {"texture2DGradEXT", "textureGrad"},
    {"texture2DLod", "textureLod"},
    {"texture2DLodEXT", "textureLod"},
    {"texture2DProj", "textureProj"},
    {"texture2DProjGradEXT", "textureProjGrad"},
    {"texture2DProjLod", "textureProjLod"},
    {"texture2DProjLodEXT", "textureProjLod"},
    {"textureCube", "texture"},
    {"textureCubeGradEXT", "textureGrad"},
    {"textureCubeLod", "textureLod"},
    {"textureCubeLodEXT", "textureLod"},
};

/* Names that a shader of version 1.00 may use, and that 3.00 took. They get RENAMED added. */
static const char taken[] =
    " acosh active asinh atanh atomic_uint case centroid coherent common cosh determinant filter floatBitsToInt"
    " floatBitsToUint intBitsToFloat inverse isinf isnan layout mat2x2 mat2x3 mat2x4 mat3x2 mat3x3 mat3x4 mat4x2"
    " mat4x3 mat4x4 modf noperspective outerProduct packHalf2x16 packSnorm2x16 packUnorm2x16 partition patch"
    " readonly resource restrict round roundEven sample sinh smooth subroutine tanh texelFetch texelFetchOffset"
    " texture textureGrad textureGradOffset textureLod textureLodOffset textureOffset textureProj textureProjGrad"
    " textureProjLod textureProjOffset textureSize transpose trunc uint uintBitsToFloat unpackHalf2x16"
    " unpackSnorm2x16 unpackUnorm2x16 uvec2 uvec3 uvec4 writeonly ";

bool is_renamed(const char *word, size_t length) {
    for (const char *at = taken; length && (at = memmem(at + 1, taken + sizeof taken - at - 1, word, length));) {
        if (at[-1] == ' ' && at[length] == ' ') return true;
    }
    return false;
}

static bool is(const char *word, size_t length, const char *other) {
    return !strncmp(word, other, length) && !other[length];
}

/* Gives `at` itself if no comment starts there. */
static const char *past_comment(const char *at) {
    if (!strncmp(at, "//", 2)) return strchrnul(at, '\n');
    const char *end = strncmp(at, "/*", 2) ? NULL : strstr(at + 2, "*/");
    return end ? end + 2 : at;
}

/* If this directive starts here, gives what follows its name. */
static const char *past_directive(const char *at, const char *name) {
    if (*at != '#') return NULL;
    at += 1 + strspn(at + 1, " \t");
    return strncmp(at, name, strlen(name)) ? NULL : at + strlen(name);
}

static const char *first_token(const char *at) {
    for (const char *before = NULL; at != before;) before = at, at = past_comment(at + strspn(at, " \t\r\n"));
    return at;
}

bool is_version_1(const char *source) {
    const char *number = past_directive(first_token(source), "version");
    return !number || atoi(number) == 100;
}

bool needs_version_3(const char *source) {
    for (size_t i = 0; i < COUNT(extensions); i++) {
        if (strstr(source, extensions[i])) return is_version_1(source);
    }
    return false;
}

static void write_word(FILE *out, const char *word, size_t length, GLenum type) {
    const char *replacement = NULL;
    for (size_t i = 0; i < COUNT(replacements); i++) {
        if (is(word, length, replacements[i][0])) replacement = replacements[i][1];
    }
    if (is(word, length, "varying")) replacement = type == GL_VERTEX_SHADER ? "out" : "in";
    if (replacement) return (void)fputs(replacement, out);
    fwrite(word, 1, length, out);
    if (is_renamed(word, length)) fputs(RENAMED, out);
}

static void write_as_version_3(context *c, FILE *out, const char *at, GLenum type) {
    fputs("#version 300 es\n", out);
    /* No macro's name may start with GL_. */
    for (size_t i = 0; i < COUNT(extensions); i++) fprintf(out, "#define BB%s 1\n", extensions[i] + 2);
    if (type == GL_FRAGMENT_SHADER) {
        int count = strstr(at, "GL_EXT_draw_buffers") && strstr(at, "gl_FragData") ? LIMIT(MAX_DRAW_BUFFERS) : 1;
        fprintf(out, "layout(location = 0) out highp vec4 bb_outputs[%d];\n", count);
    }
    fputs("#line 1\n", out);
    while (*at) {
        size_t length = 0;
        while (isalnum((unsigned char)at[length]) || at[length] == '_') length++;
        if (length) {
            bool is_extension = false;
            for (size_t i = 0; i < COUNT(extensions); i++) is_extension |= is(at, length, extensions[i]);
            is_extension ? (void)fprintf(out, "BB%.*s", (int)length - 2, at + 2) : write_word(out, at, length, type);
        } else if (past_directive(at, "version") || past_directive(at, "extension")) {
            length = strcspn(at, "/\n");
        } else {
            length = MAX(past_comment(at) - at, 1);
            fwrite(at, 1, length, out);
        }
        at += length;
    }
}

/* WebGL wants #version on the very first line. Drivers let blank lines and comments come before it. */
static void write_version_first(FILE *out, const char *source) {
    const char *first = first_token(source);
    if (past_directive(first, "version")) {
        size_t length = strcspn(first, "/\r\n");
        fwrite(first, 1, length, out);
        for (; source < first; source++) fputc(*source == '\n' ? '\n' : ' ', out);
        source += length;
    }
    fputs(source, out);
}

void compile_source(context *c, GLuint wire, GLenum type, const char *source, bool as_version_3) {
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    REQUIRE(out, GL_OUT_OF_MEMORY);
    as_version_3 ? write_as_version_3(c, out, source, type) : write_version_first(out, source);
    fclose(out);
    put_shader_source(c, wire, text, length);
    put_compile_shader(c, wire);
    free(text);
}
