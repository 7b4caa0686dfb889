/* dlopen, in a game that has no shared libraries. One that has gets plugins/loader.c instead. */
#include <dlfcn.h>
#include <stddef.h>

#include "fill_in.h"

static char *volatile refusal;

/* `brinebox build` knows a program that opens libraries by this text. */
FILL_IN void *dlopen(const char *, int) {
    refusal = "no shared library was linked into this game";
    return NULL;
}

FILL_IN void *dlsym(void *, const char *) {
    refusal = "no shared library is open";
    return NULL;
}

FILL_IN int dlclose(void *) {
    refusal = "no shared library is open";
    return -1;
}

FILL_IN char *dlerror(void) {
    char *last = refusal;
    refusal = NULL;
    return last;
}
