#include <time.h>

#include "../fill_in.h"

/* The monotonic clock starts with the game. */
FILL_IN clock_t clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * CLOCKS_PER_SEC + now.tv_nsec / 1000;
}
