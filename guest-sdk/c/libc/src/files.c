/* Modes, locks and copies of descriptors, none of which WASI has. */
#include <fcntl.h>
#include <sys/file.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#include "fill_in.h"

static int check_open(int descriptor) {
    struct stat status;
    return fstat(descriptor, &status);
}

/* Nobody else can see a game's files, so there is nothing for a mode to do. */
int fchmod(int descriptor, mode_t) { return check_open(descriptor); }
int chmod(const char *path, mode_t mode) { return fchmodat(AT_FDCWD, path, mode, 0); }

int fchmodat(int directory, const char *path, mode_t, int flags) {
    struct stat status;
    return fstatat(directory, path, &status, flags);
}

FILL_IN mode_t umask(mode_t mask) {
    static _Atomic mode_t current = 022;
    return __c11_atomic_exchange(&current, mask & 0777, __ATOMIC_RELAXED);
}

/* The player lets one process at a time at a game's saves, so no other can hold a lock. */
FILL_IN int flock(int descriptor, int) { return check_open(descriptor); }
FILL_IN int lockf(int descriptor, int, off_t) { return check_open(descriptor); }

FILL_IN int dup(int) { return fail_with(ENOSYS); }
FILL_IN int dup2(int, int) { return fail_with(ENOSYS); }

/* These errors tell a caller to copy with read and write. */
FILL_IN ssize_t copy_file_range(int, off_t *, int, off_t *, size_t, unsigned) {
    return fail_with(ENOSYS);
}

FILL_IN ssize_t sendfile(int, int, off_t *, size_t) { return fail_with(EINVAL); }
