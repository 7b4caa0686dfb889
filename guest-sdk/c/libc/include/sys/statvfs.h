#ifndef BRINEBOX_LIBC_SYS_STATVFS_H
#define BRINEBOX_LIBC_SYS_STATVFS_H

#include_next <sys/statvfs.h>
#include <__brinebox_libc.h>

__BB_BEGIN
int statvfs(const char *__restrict, struct statvfs *__restrict) __BB_REPLACED(statvfs);
int fstatvfs(int, struct statvfs *) __BB_REPLACED(fstatvfs);
__BB_END

#endif
