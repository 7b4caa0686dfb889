#ifndef BRINEBOX_LIBC_STDIO_H
#define BRINEBOX_LIBC_STDIO_H

/* wasi-libc declares these two as deprecated, for want of a definition. */
#define tmpfile __undefined_tmpfile
#define tmpnam __undefined_tmpnam
#include_next <stdio.h>
#undef tmpfile
#undef tmpnam

#include <__brinebox_libc.h>

#define L_tmpnam 20
#define TMP_MAX 10000

__BB_BEGIN
FILE *tmpfile(void);
char *tmpnam(char *);
#if __STDC_VERSION__ < 201112L && __cplusplus < 201402L
char *gets(char *);
#endif

#ifdef __BB_POSIX
#define P_tmpdir "/tmp"
char *tempnam(const char *, const char *);
FILE *popen(const char *, const char *);
int pclose(FILE *);
void flockfile(FILE *);
int ftrylockfile(FILE *);
void funlockfile(FILE *);
#endif
__BB_END

#endif
