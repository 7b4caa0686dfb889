#ifndef BRINEBOX_LIBC_LINUX_LIMITS_H
#define BRINEBOX_LIBC_LINUX_LIMITS_H

#include <limits.h>

#endif
