#ifndef BRINEBOX_LIBC_STDLIB_H
#define BRINEBOX_LIBC_STDLIB_H

#include_next <stdlib.h>
#include <__brinebox_libc.h>

#ifdef __BB_POSIX
#include <__brinebox_wait_status.h>

__BB_BEGIN
int mkstemp(char *);
int mkstemps(char *, int);
int mkostemp(char *, int);
char *mktemp(char *);
char *mkdtemp(char *);
void *memalign(size_t, size_t);
__BB_END
#endif

/* Programs count on this of glibc's, for time_t, uint and int32_t. */
#ifdef __BB_DEFAULT
#include <sys/types.h>

__BB_BEGIN
void *valloc(size_t);
__BB_END
#endif

#endif
