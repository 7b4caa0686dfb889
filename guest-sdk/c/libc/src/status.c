/* wasi-libc's stat, with the owner, permissions and blocks that WASI does not tell. */
#include <sys/stat.h>

#define fstat bare_fstat
#define __wasilibc_nocwd_fstatat bare_fstatat
static int bare_fstat(int, struct stat *);
static int bare_fstatat(int, const char *, struct stat *, int);
#include "libc/sys/stat/fstat.c"
#include "libc/sys/stat/fstatat.c"
#undef fstat
#undef __wasilibc_nocwd_fstatat

#include "fill_in.h"

static int completed(int result, struct stat *status) {
    if (result != 0) return result;
    status->st_mode |= S_ISDIR(status->st_mode) ? 0755 : S_ISREG(status->st_mode) ? 0644 : 0666;
    status->st_uid = status->st_gid = PLAYER;
    status->st_blksize = 4096;
    status->st_blocks = (status->st_size + 511) / 512;
    return 0;
}

FILL_IN int fstat(int descriptor, struct stat *status) {
    return completed(bare_fstat(descriptor, status), status);
}

int __wasilibc_nocwd_fstatat(int directory, const char *path, struct stat *status, int flags) {
    return completed(bare_fstatat(directory, path, status, flags), status);
}
