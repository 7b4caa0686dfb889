#ifndef BRINEBOX_LIBC_SYS_RANDOM_H
#define BRINEBOX_LIBC_SYS_RANDOM_H

#include_next <sys/random.h>
#include <__brinebox_libc.h>

#include <sys/types.h>

#define GRND_NONBLOCK 1
#define GRND_RANDOM 2

__BB_BEGIN
ssize_t getrandom(void *, size_t, unsigned);
__BB_END

#endif
