#ifndef BRINEBOX_LIBC_DIRENT_H
#define BRINEBOX_LIBC_DIRENT_H

#include_next <dirent.h>
#include <__brinebox_libc.h>

__BB_BEGIN
int readdir_r(DIR *__restrict, struct dirent *__restrict, struct dirent **__restrict);
__BB_END

#endif
