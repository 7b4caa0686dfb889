#ifndef BRINEBOX_LIBC_SYS_TIME_H
#define BRINEBOX_LIBC_SYS_TIME_H

#include_next <sys/time.h>
#include <__brinebox_libc.h>

#define ITIMER_REAL 0
#define ITIMER_VIRTUAL 1
#define ITIMER_PROF 2

struct itimerval {
    struct timeval it_interval, it_value;
};

__BB_BEGIN
int getitimer(int, struct itimerval *);
int setitimer(int, const struct itimerval *__restrict, struct itimerval *__restrict);
#ifdef __BB_DEFAULT
int futimes(int, const struct timeval[2]);
#endif
__BB_END

#endif
