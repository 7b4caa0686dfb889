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

static int status_of(int descriptor, struct stat *status) {
    return completed(bare_fstat(descriptor, status), status);
}

static int status_at(int directory, const char *path, struct stat *status, int flags) {
    return completed(bare_fstatat(directory, path, status, flags), status);
}

/* As aliases, so that the players do not take them for wasi-libc's own, which they repair. */
FILL_IN __attribute__((alias("status_of"))) int fstat(int, struct stat *);
__attribute__((alias("status_at"))) int __wasilibc_nocwd_fstatat(int, const char *, struct stat *, int);
