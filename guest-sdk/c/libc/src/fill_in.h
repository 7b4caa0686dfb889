/* What the fill-ins share. */
#pragma once

#include <errno.h>

/* Weak, so that a game that brings its own version still links. A name that a game may well use for
 * something else has a file in `alone`, since the linker takes a file whole. */
#define FILL_IN __attribute__((weak))

static inline int fail_with(int error) {
    errno = error;
    return -1;
}

/* The one user, and their group. */
enum { PLAYER = 1000 };
