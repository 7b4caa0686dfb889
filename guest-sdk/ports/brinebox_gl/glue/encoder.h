/* The encoder turns GL calls into commands, which the player's service runs.
 *
 * It remembers all the state that a game can ask about, so that asking costs no round trip, and it
 * drops calls that change nothing. It checks what it must to keep that memory right. The service,
 * which trusts none of this, finds the other errors. */
#pragma once

#include <stdlib.h>

#include "context.h"
#include "stream.h"

#include "commands.generated.h"

#include <brinebox/gles.h>

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define COUNT(array) (sizeof(array) / sizeof *(array))

/* Starts an entry point. With no context, it returns the argument. */
#define CONTEXT(...)      \
    context *c = current; \
    if (__builtin_expect(!c, 0)) return __VA_ARGS__

/* Unless the condition holds, notes the error and returns what follows it. */
#define REQUIRE(condition, error, ...)                \
    do {                                              \
        if (__builtin_expect(!(condition), 0)) {      \
            fail(c, error, __func__, #condition);     \
            return __VA_ARGS__;                       \
        }                                             \
    } while (0)

/* For the default case of a switch. */
#define UNKNOWN(name) return fail(c, GL_INVALID_ENUM, __func__, "a " #name " that it knows")

/* As CONTEXT, and finds the program `p`. */
#define PROGRAM_NAMED(name, ...)           \
    CONTEXT(__VA_ARGS__);                  \
    program *p = find_program(c, name);    \
    if (!p) return __VA_ARGS__

#define REQUIRE_LOCATION(location)                                       \
    if (__builtin_expect((GLuint)(location) >= c->locations, 0)) {       \
        REQUIRE(location == -1 && c->program, GL_INVALID_OPERATION);     \
        return;                                                          \
    }

/* errors.c */
__attribute__((cold)) void fail(context *c, GLenum error, const char *function, const char *unmet);
void note_error_word(context *c, uint32_t word);
/* Comes before a command that allocates, after which a game may well want to know if it worked. */
void expect_error_check(context *c);
/* Call it before and after a command that allocates. The second gives whether that was refused. */
bool has_run_out_of_memory(context *c);
void errors_before_swap(context *c);

/* debug.c */
void report_error(context *c, GLenum error, const char *function, const char *unmet);
void free_debug(context *c);
/* Negative if the state is not debugging's. */
GLint debug_state(context *c, GLenum pname);

/* memory.c. Each notes GL_OUT_OF_MEMORY if it gives null. */
void *allocate(context *c, size_t count, size_t size);
char *copy_text(context *c, const char *text, size_t length);
/* Valid until the next call. */
void *scratch(context *c, uint64_t bytes);
/* As GL gives out every string. `text` may be null. */
void give_text(const char *text, GLsizei capacity, GLsizei *length, GLchar *into);
/* With its terminator; but 0 if it is empty or null. */
GLint room_for_text(const char *text);

/* get.c */
bool has_extension(const context *c, enum extension extension);
GLint round_to_int(double value);
/* extensions.c */
void list_extensions(context *c);

/* state.c */
void start_state(context *c);
bool *capability_flag(context *c, GLenum capability);

/* buffers.c */
buffer **buffer_binding(context *c, GLenum target);
/* Has the service bind this, whatever the game has bound. */
void send_buffer_binding(context *c, GLenum target, GLuint wire);
/* The buffer that the game has bound, which the service then has too. */
buffer *target_buffer(context *c, GLenum target);
void send_buffer_range(context *c, GLenum target, size_t offset, const void *data, size_t size);
bool is_within(const buffer *b, GLintptr offset, GLsizeiptr size);
void note_indices(buffer *b, size_t offset, const void *data, size_t size);
void note_gpu_write(buffer *b);
indexed_binding *indexed_binding_at(context *c, GLenum target, GLuint index);

/* mapping.c */
/* The contents of the element buffer, from there on. */
const void *bound_indices(context *c, size_t offset);
void end_mapping(buffer *b);

/* vertex_arrays.c */
void start_vertex_array(vertex_array *array);
void detach_buffer_from_vertex_array(vertex_array *array, buffer *b);
void send_attrib_format(context *c, GLuint index, attrib_format format);
unsigned attrib_bytes(const attrib_format *format);
unsigned attrib_alignment(const attrib_format *format);

/* client_arrays.c. Uploads these vertices of the arrays in `mask`. If `rebase`, `first` becomes 0. */
bool upload_client_arrays(context *c, uint32_t mask, GLuint first, GLuint last, GLsizei instances, bool rebase);

/* textures.c */
int texture_slot(GLenum target);
/* The bound texture, or the one that stands in for texture 0. */
texture *target_texture(context *c, GLenum target);
void start_texture(texture *t);

/* sampling.c */
void start_sampling(sampling *s);
void set_unfilterable(context *c, texture *t, bool is_unfilterable);

/* framebuffers.c */
void detach_image(context *c, object *image);
GLint framebuffer_integer(context *c, GLenum pname);

/* shader_text.c */
#define RENAMED "_bb100"
bool is_renamed(const char *word, size_t length);
bool is_version_1(const char *source);
bool needs_version_3(const char *source);
void compile_source(context *c, GLuint wire, GLenum type, const char *source, bool as_version_3);

/* shaders.c and programs.c. Each notes the error if it gives null. */
shader *find_shader(context *c, GLuint name);
program *find_program(context *c, GLuint name);
/* The wire name of a copy that is compiled as version 3.00, or else its own. */
GLuint twin_of(context *c, shader *s);
void release_shader(context *c, shader *s);
/* linkage.c */
const linkage *linkage_of(context *c, program *p);
void forget_linkage(program *p);
const variable *find_variable(const variables *list, const char *stem, size_t length);
