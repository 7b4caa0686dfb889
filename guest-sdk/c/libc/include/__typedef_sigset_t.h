/* wasi-libc's sigset_t is too small to hold a set. */
#ifndef BRINEBOX_LIBC_SIGSET_T_H
#define BRINEBOX_LIBC_SIGSET_T_H
typedef __UINT64_TYPE__ sigset_t;
#endif
