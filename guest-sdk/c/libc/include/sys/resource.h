#ifndef BRINEBOX_LIBC_SYS_RESOURCE_H
#define BRINEBOX_LIBC_SYS_RESOURCE_H

#include_next <sys/resource.h>
#include <__brinebox_libc.h>

#define PRIO_PROCESS 0
#define PRIO_PGRP 1
#define PRIO_USER 2
#define RLIMIT_CPU 0
#define RLIMIT_FSIZE 1
#define RLIMIT_DATA 2
#define RLIMIT_STACK 3
#define RLIMIT_CORE 4
#define RLIMIT_NOFILE 7
#define RLIMIT_AS 9
#define RLIM_INFINITY ((rlim_t)-1)

typedef __UINT64_TYPE__ rlim_t;

struct rlimit {
    rlim_t rlim_cur, rlim_max;
};

__BB_BEGIN
int getrlimit(int, struct rlimit *);
int setrlimit(int, const struct rlimit *);
int getpriority(int, id_t);
int setpriority(int, id_t, int);
__BB_END

#endif
