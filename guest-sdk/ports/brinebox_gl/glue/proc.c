#include <brinebox/desktop_gl.h>

#include "encoder.h"

typedef struct entry {
    const char *name;
    void *function;
} entry;

/* In the order of their names. */
#define ENTRY(result, name, parameters, arguments) {"gl" #name, (void *)bb_gl##name},
static const entry entries[] = {BB_GL_ENTRY_POINTS(ENTRY)};

/* A function of an extension that became part of OpenGL ES answers to both names. */
static const char *const suffixes[] = {"", "OES", "EXT", "KHR", "ANGLE"};

static int compare(const void *name, const void *candidate) {
    return strcmp(name, ((const entry *)candidate)->name);
}

void *bb_gl_es_proc(const char *name) {
    char stem[64];
    size_t length = name ? strlen(name) : sizeof stem;
    for (size_t i = 0; i < COUNT(suffixes) && length < sizeof stem; i++) {
        size_t suffix = strlen(suffixes[i]);
        if (length < suffix || strcmp(name + length - suffix, suffixes[i])) continue;
        strlcpy(stem, name, length - suffix + 1);
        const entry *found = bsearch(stem, entries, COUNT(entries), sizeof *entries, compare);
        if (found) return found->function;
    }
    return NULL;
}

void *bb_gl_proc(const char *name) {
    return bb_gl_is_desktop && name ? bb_gl_desktop_proc(name) : bb_gl_es_proc(name);
}
