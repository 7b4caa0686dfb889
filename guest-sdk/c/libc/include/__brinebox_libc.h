/* The headers in this folder each include wasi-libc's, then declare what it leaves out. */
#ifndef BRINEBOX_LIBC_H
#define BRINEBOX_LIBC_H

#include <features.h>

#ifdef __cplusplus
#define __BB_BEGIN extern "C" {
#define __BB_END }
#else
#define __BB_BEGIN
#define __BB_END
#endif

/* In strict ISO C, the names that POSIX adds to the standard headers belong to the program. */
#if defined(_POSIX_SOURCE) || defined(_POSIX_C_SOURCE) || defined(_XOPEN_SOURCE) || \
    defined(_GNU_SOURCE) || defined(_BSD_SOURCE)
#define __BB_POSIX
#endif

/* What glibc declares unless a program asks for a standard alone. */
#if defined(_GNU_SOURCE) || defined(_BSD_SOURCE)
#define __BB_DEFAULT
#endif

/* Sends calls of a function that wasi-libc does define to our version. */
#define __BB_REPLACED(name) __asm__("__brinebox_" #name)

#endif
