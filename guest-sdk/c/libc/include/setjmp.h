#ifndef BRINEBOX_LIBC_SETJMP_H
#define BRINEBOX_LIBC_SETJMP_H

#include_next <setjmp.h>
#include <__brinebox_libc.h>

/* The compiler knows only setjmp and longjmp. */
#ifdef __BB_POSIX
#define _setjmp setjmp
#define _longjmp longjmp
#define sigsetjmp(buffer, saves_mask) setjmp(buffer)
#define siglongjmp longjmp
#endif

#endif
