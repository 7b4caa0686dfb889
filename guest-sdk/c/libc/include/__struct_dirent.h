/* wasi-libc's d_name has no size, so a copy of an entry would lose its name. */
#ifndef BRINEBOX_LIBC_STRUCT_DIRENT_H
#define BRINEBOX_LIBC_STRUCT_DIRENT_H

#include <__typedef_ino_t.h>

#define _DIRENT_HAVE_D_TYPE

struct dirent {
    ino_t d_ino;
    unsigned char d_type;
    char d_name[256];
};

#endif
