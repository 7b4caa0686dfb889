/* Many games call glGetError all the time, and asking the service is a round trip. So it is asked
 * only where a game may act on the answer: before the first frame, and after an allocation.
 * Otherwise the service's errors are collected now and then, and come late, after a swap. */
#include "encoder.h"

#define FRAMES_BETWEEN_COLLECTIONS 64
/* A game that allocates in this many frames running does so as a matter of course. */
#define ROUTINE_FRAMES 8

void fail(context *c, GLenum error, const char *function, const char *unmet) {
    c->errors.pending |= 1u << (error - FIRST_ERROR);
    if (c->debug_output) report_error(c, error, function, unmet);
}

void note_error_word(context *c, uint32_t word) {
    uint32_t prompt = word & ((1u << LATE_ERROR_SHIFT) - 1), late = word >> LATE_ERROR_SHIFT;
    c->errors.pending |= prompt;
    c->errors.late |= late;
    for (uint32_t bits = prompt | late; bits && c->debug_output; bits &= bits - 1) {
        report_error(c, FIRST_ERROR + __builtin_ctz(bits), NULL, NULL);
    }
}

/* Keeps the errors so far from being blamed on what comes next. */
static void collect_late(context *c) {
    put_collect_errors(c, true);
    c->errors.was_check_skipped = false;
}

void expect_error_check(context *c) {
    c->errors.has_allocated = true;
    if (c->errors.allocating_frames >= ROUTINE_FRAMES) return;
    if (c->errors.was_check_skipped) collect_late(c);
    c->errors.is_check_due = true;
}

bool has_run_out_of_memory(context *c) {
    uint32_t earlier = c->errors.pending;
    c->errors.pending = 0;
    put_collect_errors(c, false);
    ask(c);
    bool has_run_out = c->errors.pending & 1u << (GL_OUT_OF_MEMORY - FIRST_ERROR);
    c->errors.pending |= earlier;
    return has_run_out;
}

void errors_before_swap(context *c) {
    c->errors.frames += c->errors.frames == UINT32_MAX ? 2 : 1;
    c->errors.allocating_frames = c->errors.has_allocated ? c->errors.allocating_frames + 1 : 0;
    c->errors.has_allocated = c->errors.is_check_due = false;
    bool is_time = c->errors.was_check_skipped && c->errors.frames % FRAMES_BETWEEN_COLLECTIONS == 0;
    if (is_time || c->debug_output) collect_late(c);
}

GLenum bb_glGetError(void) {
    CONTEXT(GL_NO_ERROR);
    if (c->errors.checked_at != stream_position(c)) {
        if (c->desc.debug || !c->errors.frames || c->errors.is_check_due) {
            put_collect_errors(c, false);
            ask(c);
            c->errors.checked_at = stream_position(c);
            c->errors.is_check_due = false;
        } else {
            c->errors.was_check_skipped = true;
        }
    }
    /* Only once, since games call this until it gives no error. */
    if (c->is_lost && !c->errors.has_told_loss) {
        c->errors.has_told_loss = true;
        return GL_CONTEXT_LOST_KHR;
    }
    uint32_t pending = c->errors.pending;
    c->errors.pending &= pending - 1;
    return pending ? FIRST_ERROR + __builtin_ctz(pending) : GL_NO_ERROR;
}

GLenum bb_glGetGraphicsResetStatusEXT(void) {
    return bb_glGetGraphicsResetStatusKHR();
}

GLenum bb_glGetGraphicsResetStatusKHR(void) {
    CONTEXT(GL_NO_ERROR);
    return c->is_lost ? GL_UNKNOWN_CONTEXT_RESET_KHR : GL_NO_ERROR;
}
