#include <brinebox/desktop_gl.h>
#include <stdio.h>

#include "encoder.h"

_Thread_local context *current;
_Thread_local bool bb_gl_is_desktop;

static void lower(context *c, enum limit limit, GLint most) {
    c->limits[limit].as_int = MIN(c->limits[limit].as_int, most);
}

static void learn_limits(context *c) {
    put_get_context_info(c);
    reply r = ask(c);
    c->extension_bits = next_word(&r);
    c->extension_bits |= (uint64_t)next_word(&r) << 32;
    c->samples = next_word(&r);
    c->desc.antialias = c->samples > 1;
    for (int i = 0; i < LIMITS; i++) c->limits[i].as_uint = next_word(&r);
    c->vendor = next_text(c, &r);
    c->renderer = next_text(c, &r);
    lower(c, LIMIT_MAX_VERTEX_ATTRIBS, MAX_ATTRIBS);
    lower(c, LIMIT_MAX_COMBINED_TEXTURE_IMAGE_UNITS, MAX_UNITS);
    lower(c, LIMIT_MAX_UNIFORM_BUFFER_BINDINGS, MAX_UNIFORM_BINDINGS);
    lower(c, LIMIT_MAX_TRANSFORM_FEEDBACK_SEPARATE_ATTRIBS, MAX_FEEDBACK_BINDINGS);
    lower(c, LIMIT_MAX_COLOR_ATTACHMENTS, MAX_COLOR_ATTACHMENTS);
    lower(c, LIMIT_MAX_DRAW_BUFFERS, MAX_COLOR_ATTACHMENTS);
    list_extensions(c);
}

static int open_context(context *c) {
    const bb_gl_desc *desc = &c->desc;
    bb_gl_settings settings = {
        desc->width,
        desc->height,
        desc->alpha * BB_GL_ALPHA | desc->depth * BB_GL_DEPTH | desc->stencil * BB_GL_STENCIL
            | desc->antialias * BB_GL_ANTIALIAS | desc->preserve * BB_GL_PRESERVE
            | desc->hardware_only * BB_GL_HARDWARE_ONLY,
    };
    if (desc->version != 2 && desc->version != 3) return EINVAL;
    if (desc->desktop && !bb_gl_desktop_create) return ENOTSUP;
    c->cursor = c->batch = malloc(BATCH_CAPACITY);
    c->reply = malloc(MAX_REPLY_BYTES);
    if (!c->batch || !c->reply) return ENOMEM;
    c->limit = c->batch + BATCH_WORDS;
    int error = bb_sys_gl_open(&settings, &c->handle);
    if (error) return error;
    learn_limits(c);
    start_state(c);
    if (desc->desktop && !c->is_lost) {
        context *before = current;
        current = c;
        c->desktop = bb_gl_desktop_create();
        current = before;
    }
    c->errors.checked_at = stream_position(c);
    return c->is_lost ? ENODEV : c->errors.pending ? ENOMEM : 0;
}

static void explain(int number, uint32_t handle, bb_error *error) {
    const char *cause = number == EINVAL ? "it needs a version of 2 or 3, and both a width and a height"
                        : number == ERANGE ? "its picture is larger than the player allows"
                        : number == ENOTSUP ? "the game was linked without OpenGL 2.1; add -lGL"
                        : number == EMFILE ? "the game has too many already"
                                           : strerror(number);
    snprintf(error->message, sizeof error->message, "cannot make an OpenGL context: %s", cause);
    if (number == ENODEV) bb_sys_gl_explain(handle, error->message, sizeof error->message);
}

int bb_gl_create(const bb_gl_desc *desc, bb_gl_context **made, bb_error *error) {
    context *c = calloc(1, sizeof *c);
    int number = ENOMEM;
    if (c) {
        c->desc = *desc;
        if (!desc->version) c->desc.version = 3;
        if (!desc->width && !desc->height) c->desc.width = BB_GL_DEFAULT_WIDTH, c->desc.height = BB_GL_DEFAULT_HEIGHT;
        number = open_context(c);
    }
    if (number) {
        if (error) explain(number, c ? c->handle : 0, error);
        bb_gl_destroy(c);
    }
    *made = number ? NULL : c;
    return number;
}

void bb_gl_destroy(bb_gl_context *c) {
    if (!c) return;
    if (current == c) current = NULL, bb_gl_is_desktop = false;
    if (c->desktop) {
        /* What it deletes must not be taken for another context's. */
        context *before = current;
        current = NULL;
        bb_gl_desktop_destroy(c->desktop);
        current = before;
    }
    if (c->handle) bb_sys_gl_close(c->handle);
    free_objects(c);
    free_debug(c);
    void *parts[] = {c->batch, c->reply, c->scratch, c->vendor, c->renderer, c->extension_text, c->extensions, c};
    for (size_t i = 0; i < COUNT(parts); i++) free(parts[i]);
}

int bb_gl_make_current(bb_gl_context *c) {
    if (c == current) return 0;
    if (c && atomic_exchange(&c->is_current, true)) return EBUSY;
    if (current) {
        if (current->desktop) bb_gl_desktop_flush();
        hand_over(current);
        atomic_store(&current->is_current, false);
    }
    current = c;
    bb_gl_is_desktop = c && c->desktop;
    if (bb_gl_is_desktop) {
        bb_gl_desktop_make_current(c->desktop);
        bb_gl_desktop_resize(c->desc.width, c->desc.height);
    }
    return 0;
}

bb_gl_context *bb_gl_current(void) {
    return current;
}

void bb_gl_describe(const bb_gl_context *c, bb_gl_desc *desc) {
    *desc = c->desc;
}

/* Runs a step on a context that need not be this thread's, but must be no other's. */
#define BORROWING(c, step)                                                \
    bool is_borrowed = c != current;                                      \
    if (is_borrowed && atomic_exchange(&c->is_current, true)) return EBUSY; \
    int error = step;                                                     \
    if (is_borrowed) atomic_store(&c->is_current, false);                 \
    return error

static int resize(context *c, uint32_t width, uint32_t height) {
    if (!width || !height || MAX(width, height) > INT32_MAX) return EINVAL;
    if (width == c->desc.width && height == c->desc.height) return 0;
    put_collect_errors(c, true);
    put_resize(c, width, height);
    put_collect_errors(c, false);
    uint32_t earlier = c->errors.pending;
    c->errors.pending = 0;
    ask(c);
    bool is_refused = c->errors.pending;
    c->errors.pending = earlier | c->errors.late;
    c->errors.late = 0;
    if (c->is_lost || is_refused) return c->is_lost ? ENODEV : ERANGE;
    c->desc.width = width, c->desc.height = height;
    if (c->desktop && c == current) bb_gl_desktop_resize(width, height);
    return 0;
}

int bb_gl_resize(bb_gl_context *c, uint32_t width, uint32_t height) {
    BORROWING(c, resize(c, width, height));
}

static int end_frame(context *c, bb_surface surface) {
    if (c->desktop && c == current) bb_gl_desktop_flush();
    errors_before_swap(c);
    int error = swap(c, surface);
    c->errors.pending |= c->errors.late;
    c->errors.late = 0;
    /* Loading may have left it far larger than a frame needs. */
    if (c->scratch_bytes > 4 << 20) free(c->scratch), c->scratch = NULL;
    return error;
}

int bb_gl_swap(bb_gl_context *c, bb_surface surface) {
    BORROWING(c, end_frame(c, surface));
}

bool bb_gl_lost(bb_gl_context *c, bb_error *error) {
    if (c->is_lost && error) explain(ENODEV, c->handle, error);
    return c->is_lost;
}
