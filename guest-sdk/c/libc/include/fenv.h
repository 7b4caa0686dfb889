#ifndef BRINEBOX_LIBC_FENV_H
#define BRINEBOX_LIBC_FENV_H

#include_next <fenv.h>
#include <__brinebox_libc.h>

/* WebAssembly has none of these: fesetround refuses them, and no exception is ever flagged. */
#define FE_DOWNWARD 0x400
#define FE_UPWARD 0x800
#define FE_TOWARDZERO 0xc00
#define FE_INVALID 0x01
#define FE_DIVBYZERO 0x04
#define FE_OVERFLOW 0x08
#define FE_UNDERFLOW 0x10
#define FE_INEXACT 0x20

#ifdef _GNU_SOURCE
__BB_BEGIN
int feenableexcept(int);
int fedisableexcept(int);
int fegetexcept(void);
__BB_END
#endif

#endif
