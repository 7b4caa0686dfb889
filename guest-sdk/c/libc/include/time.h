#ifndef BRINEBOX_LIBC_TIME_H
#define BRINEBOX_LIBC_TIME_H

#include_next <time.h>
#include <__brinebox_libc.h>

#ifdef __BB_POSIX
__BB_BEGIN
void tzset(void);
extern char *tzname[2];
#if defined(_XOPEN_SOURCE) || defined(_BSD_SOURCE) || defined(_GNU_SOURCE)
extern long timezone;
extern int daylight;
#endif
__BB_END
#endif

#endif
