/* Writing commands, and reading replies. */
#pragma once

#include "context.h"

/* A batch is handed over at about this size, so that the service works while the game goes on. */
#define BATCH_WORDS (32 * 1024)
/* Longer data is staged. */
#define MAX_INLINE_BYTES (256 * 1024)
#define BATCH_CAPACITY (MAX_INLINE_BYTES + 256)
#define MAX_PAYLOAD_BYTES (MAX_REPLY_BYTES - 4)

/* A query's payload. Past its end, and if the query failed, it reads as zeros. */
typedef struct reply {
    const uint32_t *words;
    size_t count;
} reply;

void hand_over(context *c);
/* Ends the batch, and waits. What it gives is valid until the next. */
reply ask(context *c);
uint32_t ask_word(context *c);
int swap(context *c, bb_surface surface);
uint32_t next_word(reply *r);
/* Gives a copy, to be freed. */
char *next_text(context *c, reply *r);

/* Each gives the words of a new command, for its parameters to be filled in. */
uint32_t *begin_with_data(context *c, enum opcode opcode, uint32_t words, const void *data, size_t bytes);
uint32_t *begin_with_text(context *c, enum opcode opcode, uint32_t words, const char *text, size_t bytes);

static inline uint32_t *begin(context *c, enum opcode opcode, uint32_t words) {
    if (__builtin_expect(c->cursor + words > c->limit, 0)) hand_over(c);
    uint32_t *command = c->cursor;
    c->cursor = command + words;
    command[0] = opcode | words << OPCODE_BITS;
    return command;
}

/* Most arrays are one vector or matrix, for which a call to copy memory costs more than all the rest. */
static inline __attribute__((always_inline)) uint32_t *
begin_with_array(context *c, enum opcode opcode, uint32_t words, const void *data, size_t bytes, size_t group) {
    if (bytes != group) return begin_with_data(c, opcode, words, data, bytes);
    uint32_t *command = begin(c, opcode, words + group / 4);
    command[words - 1] = group;
    __builtin_memcpy(command + words, data, group);
    return command;
}

static inline uint32_t float_bits(GLfloat value) {
    return (word){.as_float = value}.as_uint;
}

/* How many words have ever been written. */
static inline uint64_t stream_position(const context *c) {
    return c->words_sent + (c->cursor - c->batch);
}
