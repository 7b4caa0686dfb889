/* dlopen, for the shared libraries that `brinebox build` has linked into a game. It includes this file
 * in the table that it writes of them. */
#include <dlfcn.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct symbol {
    const char *name;
    void *address;
};

struct library {
    /* What its file holds, and what that was called. */
    const char *key, *name;
    const struct symbol *symbols;
    /* Whether its variables start afresh when it is opened again. They cannot if it has constructors. */
    bool restarts;
    char *data_start, *data_end, *zeros_start, *zeros_end;
    char *first_data;
    _Atomic int opens;
};

#define DECLARE_MARKS(id) extern char id##_data_start[], id##_data_end[], id##_zeros_start[], id##_zeros_end[]
#define LIBRARY(id, key, name, restarts) \
    {key, name, id##_symbols, restarts, id##_data_start, id##_data_end, id##_zeros_start, id##_zeros_end}

extern struct library __brinebox_libraries[];

static _Thread_local char message[256];
static _Thread_local bool has_failed;

static void *fail(const char *name, const char *reason) {
    snprintf(message, sizeof message, "%s: %s", name, reason);
    has_failed = true;
    return NULL;
}

static struct library *find_library(const char *path) {
    char key[64] = "";
    bool is_path = strchr(path, '/');
    FILE *file = is_path ? fopen(path, "r") : NULL;
    if (file) {
        fread(key, 1, sizeof key - 1, file);
        fclose(file);
    }
    for (struct library *library = __brinebox_libraries; library->key; library++) {
        if (is_path ? !strcmp(key, library->key) : !strcmp(path, library->name)) return library;
    }
    return fail(path, file ? "it is not a library that was linked into this game" : "no such file");
}

/* The linker keeps the order of its inputs, so a library's variables lie between its marks. */
static bool restart(struct library *library) {
    size_t size = (uintptr_t)library->data_end - (uintptr_t)library->data_start;
    if (library->first_data) {
        memcpy(library->data_start, library->first_data, size);
        memset(library->zeros_start, 0, (uintptr_t)library->zeros_end - (uintptr_t)library->zeros_start);
    } else if ((library->first_data = malloc(size))) {
        memcpy(library->first_data, library->data_start, size);
    }
    return library->first_data;
}

void *dlopen(const char *path, int flags) {
    if (!path) return fail("the program", "its own symbols cannot be looked up");
    struct library *library = find_library(path);
    if (library && library->opens++ == 0 && library->restarts && !restart(library)) {
        library->opens--;
        return fail(path, "out of memory");
    }
    return library;
}

void *dlsym(void *handle, const char *name) {
    const struct library *library = handle;
    if (handle == RTLD_DEFAULT || handle == RTLD_NEXT) return fail(name, "name the library that has it");
    for (const struct symbol *symbol = library->symbols; symbol->name; symbol++) {
        if (!strcmp(symbol->name, name)) return symbol->address;
    }
    return fail(name, "undefined symbol");
}

int dlclose(void *handle) {
    struct library *library = handle;
    if (!library || library->opens == 0) return fail("dlclose", "the library is not open"), -1;
    library->opens--;
    return 0;
}

char *dlerror(void) {
    char *last = has_failed ? message : NULL;
    has_failed = false;
    return last;
}
