#ifndef BRINEBOX_LIBC_LIMITS_H
#define BRINEBOX_LIBC_LIMITS_H

#include_next <limits.h>
#include <__brinebox_libc.h>

#ifdef __BB_POSIX
#define LINE_MAX 4096
#define LOGIN_NAME_MAX 256
#define PIPE_BUF 4096
#endif

#endif
