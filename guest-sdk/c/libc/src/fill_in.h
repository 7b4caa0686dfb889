/* What the fill-ins share. */
#pragma once

#include <errno.h>

/* Weak, so that a game that brings its own version still links. */
#define FILL_IN __attribute__((weak))

static inline int fail_with(int error) {
    errno = error;
    return -1;
}
