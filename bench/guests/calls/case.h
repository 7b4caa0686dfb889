/* Times one step of a game's, over and over. */
#pragma once

#include "../stopwatch.h"

#define CASE_SECONDS 0.1
#define LEAST_STEPS 3

/* Reports the mean seconds of a step, after one that is not timed. `step` is its number. */
#define TIME(name, ...)                                                             \
    do {                                                                            \
        long step = 0, steps = 1;                                                   \
        __VA_ARGS__;                                                                \
        double start = seconds(), elapsed;                                          \
        do {                                                                        \
            for (long left = steps; left--;) step++, __VA_ARGS__;                   \
            steps = 1 + step / 8;                                                   \
        } while ((elapsed = seconds() - start) < CASE_SECONDS || step < LEAST_STEPS); \
        report(name, elapsed / step);                                               \
    } while (0)

/* For a call that gives zero when it works. */
#define TIME_CALL(name, call) TIME(name, check(!(call), name))

extern char megabytes[10 << 20];

void time_libc(void);
void time_sdk(const char *socket_url);
