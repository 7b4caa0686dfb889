#ifndef BRINEBOX_LIBC_EXECINFO_H
#define BRINEBOX_LIBC_EXECINFO_H

#include <__brinebox_libc.h>

__BB_BEGIN
int backtrace(void **, int);
char **backtrace_symbols(void *const *, int);
void backtrace_symbols_fd(void *const *, int, int);
__BB_END

#endif
