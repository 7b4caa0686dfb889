#include "encoder.h"

void *allocate(context *c, size_t count, size_t size) {
    void *memory = calloc(MAX(count, 1), size);
    REQUIRE(memory, GL_OUT_OF_MEMORY, NULL);
    return memory;
}

char *copy_text(context *c, const char *text, size_t length) {
    char *copy = allocate(c, length + 1, 1);
    return copy && length ? memcpy(copy, text, length) : copy;
}

void *scratch(context *c, uint64_t bytes) {
    REQUIRE(bytes <= MAX_STAGED_BYTES, GL_OUT_OF_MEMORY, NULL);
    if (bytes > c->scratch_bytes || !c->scratch) {
        free(c->scratch);
        c->scratch = allocate(c, bytes + bytes / 4, 1);
        c->scratch_bytes = c->scratch ? bytes + bytes / 4 : 0;
    }
    return c->scratch;
}

void give_text(const char *text, GLsizei capacity, GLsizei *length, GLchar *into) {
    size_t given = 0;
    if (capacity > 0 && into) {
        given = text ? strnlen(text, capacity - 1) : 0;
        if (given) memcpy(into, text, given);
        into[given] = 0;
    }
    if (length) *length = given;
}

GLint room_for_text(const char *text) {
    return text && *text ? strlen(text) + 1 : 0;
}
