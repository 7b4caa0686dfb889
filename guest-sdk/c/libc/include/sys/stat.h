#ifndef BRINEBOX_LIBC_SYS_STAT_H
#define BRINEBOX_LIBC_SYS_STAT_H

#include_next <sys/stat.h>
#include <__brinebox_libc.h>

#ifdef __BB_DEFAULT
#define ACCESSPERMS 0777
#define ALLPERMS 07777
#define DEFFILEMODE 0666
#endif

__BB_BEGIN
mode_t umask(mode_t);
int mkfifo(const char *, mode_t);
int chmod(const char *, mode_t) __BB_REPLACED(chmod);
int fchmod(int, mode_t) __BB_REPLACED(fchmod);
int fchmodat(int, const char *, mode_t, int) __BB_REPLACED(fchmodat);
__BB_END

#endif
