#ifndef BRINEBOX_LIBC_TIME_H
#define BRINEBOX_LIBC_TIME_H

#include_next <time.h>
#include <__brinebox_libc.h>

/* As on every Unix. With wasi-libc's nanoseconds, a reading kept in a long overflows in 2 s. */
#undef CLOCKS_PER_SEC
#define CLOCKS_PER_SEC ((clock_t)1000000)

#ifdef __BB_POSIX
#define CLOCK_BOOTTIME CLOCK_MONOTONIC
#define CLOCK_MONOTONIC_COARSE CLOCK_MONOTONIC
#define CLOCK_MONOTONIC_RAW CLOCK_MONOTONIC
#define CLOCK_PROCESS_CPUTIME_ID CLOCK_MONOTONIC
#define CLOCK_THREAD_CPUTIME_ID CLOCK_MONOTONIC
#define CLOCK_REALTIME_COARSE CLOCK_REALTIME

__BB_BEGIN
void tzset(void);
extern char *tzname[2];
#if defined(_XOPEN_SOURCE) || defined(_BSD_SOURCE) || defined(_GNU_SOURCE)
extern long timezone __BB_REPLACED(timezone);
extern int daylight __BB_REPLACED(daylight);
#endif
__BB_END
#endif

#endif
