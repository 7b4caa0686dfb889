#include "encoder.h"

/* Empties the batch, and gives how long it was in bytes. */
static size_t take_batch(context *c) {
    size_t words = c->cursor - c->batch;
    c->words_sent += words;
    c->cursor = c->batch;
    return words * 4;
}

static int note_loss(context *c, int error) {
    if (error == ENODEV) c->is_lost = true;
    return error;
}

void hand_over(context *c) {
    size_t bytes = take_batch(c);
    if (bytes && !c->is_lost) note_loss(c, bb_sys_gl_flush(c->handle, c->batch, bytes));
}

reply ask(context *c) {
    size_t bytes = take_batch(c), length = 0;
    if (c->is_lost || note_loss(c, bb_sys_gl_ask(c->handle, c->batch, bytes, c->reply, MAX_REPLY_BYTES, &length))
        || length < 4) {
        return (reply){0};
    }
    note_error_word(c, c->reply[0]);
    return (reply){c->reply + 1, (length - 1) / 4};
}

uint32_t ask_word(context *c) {
    reply r = ask(c);
    return next_word(&r);
}

int swap(context *c, bb_surface surface) {
    uint32_t errors = 0;
    size_t bytes = take_batch(c);
    int error = c->is_lost ? ENODEV : bb_sys_gl_swap(c->handle, surface.id, c->batch, bytes, &errors);
    /* With no such surface, nothing was taken. */
    if (error == EBADF) bb_sys_gl_flush(c->handle, c->batch, bytes);
    note_error_word(c, errors);
    return note_loss(c, error);
}

uint32_t next_word(reply *r) {
    return r->count ? (r->count--, *r->words++) : 0;
}

char *next_text(context *c, reply *r) {
    size_t length = next_word(r);
    length = MIN(length, r->count * 4);
    char *text = copy_text(c, (const char *)r->words, length);
    r->words += (length + 3) / 4;
    r->count -= (length + 3) / 4;
    return text;
}

uint32_t *begin_with_data(context *c, enum opcode opcode, uint32_t words, const void *data, size_t bytes) {
    static uint32_t nowhere[32];
    uint32_t *command;
    if (!data) {
        (command = begin(c, opcode, words))[words - 1] = DATA_NULL;
    } else if (bytes <= MAX_INLINE_BYTES) {
        (command = begin(c, opcode, words + (bytes + 3) / 4))[words - 1] = bytes;
        memcpy(command + words, data, bytes);
    } else {
        REQUIRE(bytes <= MAX_STAGED_BYTES, GL_OUT_OF_MEMORY, nowhere);
        for (size_t at = 0; at < bytes; at += MAX_INLINE_BYTES) {
            put_stage(c, bytes, (const char *)data + at, MIN(bytes - at, MAX_INLINE_BYTES));
        }
        (command = begin(c, opcode, words))[words - 1] = DATA_STAGED;
    }
    return command;
}

/* Only a comment may hold more than ASCII, and old sources have those in any encoding. */
uint32_t *begin_with_text(context *c, enum opcode opcode, uint32_t words, const char *text, size_t bytes) {
    char *plain = copy_text(c, text, bytes);
    for (size_t i = 0; plain && i < bytes; i++) {
        if (plain[i] & 0x80) plain[i] = '?';
    }
    uint32_t *command = begin_with_data(c, opcode, words, plain ? plain : "", plain ? bytes : 0);
    free(plain);
    return command;
}

void bb_glFlush(void) {
    CONTEXT();
    put_flush(c);
    hand_over(c);
}

void bb_glFinish(void) {
    CONTEXT();
    put_finish(c);
    ask(c);
}
