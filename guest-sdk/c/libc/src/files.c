/* Modes, locks and copies of descriptors, none of which WASI has. */
#include <fcntl.h>
#include <stdarg.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#include "fill_in.h"

static int check_open(int descriptor) {
    struct stat status;
    return fstat(descriptor, &status);
}

/* Nobody else can see a game's files, so there is nothing for a mode to do. */
FILL_IN int fchmod(int descriptor, mode_t) { return check_open(descriptor); }
FILL_IN int chmod(const char *path, mode_t mode) { return fchmodat(AT_FDCWD, path, mode, 0); }

FILL_IN int fchmodat(int directory, const char *path, mode_t, int flags) {
    struct stat status;
    return fstatat(directory, path, &status, flags);
}

FILL_IN mode_t umask(mode_t mask) {
    static mode_t current = 022;
    mode_t previous = current;
    current = mask & 0777;
    return previous;
}

/* These locks, and fcntl's, belong to a process, and one process at a time has a game's saves. */
FILL_IN int lockf(int descriptor, int, off_t) { return check_open(descriptor); }

int wasi_libc_fcntl(int, int, ...) __asm__("fcntl");

FILL_IN int fcntl(int descriptor, int command, ...) {
    va_list arguments;
    va_start(arguments, command);
    int flags = command == F_SETFD || command == F_SETFL ? va_arg(arguments, int) : 0;
    if (command == F_GETLK) va_arg(arguments, struct flock *)->l_type = F_UNLCK;
    va_end(arguments);
    bool is_lock = command == F_GETLK || command == F_SETLK || command == F_SETLKW;
    return is_lock ? check_open(descriptor) : wasi_libc_fcntl(descriptor, command, flags);
}

FILL_IN int dup(int) { return fail_with(ENOSYS); }
FILL_IN int dup2(int, int) { return fail_with(ENOSYS); }

/* These errors tell a caller to copy with read and write. */
FILL_IN ssize_t copy_file_range(int, off_t *, int, off_t *, size_t, unsigned) {
    return fail_with(ENOSYS);
}

FILL_IN ssize_t sendfile(int, int, off_t *, size_t) { return fail_with(EINVAL); }
