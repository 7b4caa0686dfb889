#ifndef BRINEBOX_LIBC_ERROR_H
#define BRINEBOX_LIBC_ERROR_H

#include <__brinebox_libc.h>

__BB_BEGIN
void error(int, int, const char *, ...);
__BB_END

#endif
