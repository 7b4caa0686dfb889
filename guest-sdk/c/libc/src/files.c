/* Modes, locks and copies of descriptors, none of which WASI has. */
#include <brinebox/files.h>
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

static int duplicate(int descriptor, int number, bool is_exact) {
    int copy, error = bb_sys_file_duplicate(descriptor, number, is_exact, &copy);
    return error ? fail_with(error) : copy;
}

FILL_IN int dup(int descriptor) { return duplicate(descriptor, 0, false); }
FILL_IN int dup2(int descriptor, int copy) { return duplicate(descriptor, copy, true); }
FILL_IN int dup3(int descriptor, int copy, int) { return descriptor == copy ? fail_with(EINVAL) : dup2(descriptor, copy); }

/* The player's own limit, unless the person playing has changed it. */
FILL_IN int getdtablesize(void) { return 1024; }

int wasi_libc_fcntl(int, int, ...) __asm__("fcntl");

FILL_IN int fcntl(int descriptor, int command, ...) {
    va_list arguments;
    va_start(arguments, command);
    bool is_duplicate = command == F_DUPFD || command == F_DUPFD_CLOEXEC;
    int value = is_duplicate || command == F_SETFD || command == F_SETFL ? va_arg(arguments, int) : 0;
    if (command == F_GETLK) va_arg(arguments, struct flock *)->l_type = F_UNLCK;
    va_end(arguments);
    if (is_duplicate) return duplicate(descriptor, value, false);
    bool is_lock = command == F_GETLK || command == F_SETLK || command == F_SETLKW;
    return is_lock ? check_open(descriptor) : wasi_libc_fcntl(descriptor, command, value);
}

/* These errors tell a caller to copy with read and write. */
FILL_IN ssize_t copy_file_range(int, off_t *, int, off_t *, size_t, unsigned) {
    return fail_with(ENOSYS);
}

FILL_IN ssize_t sendfile(int, int, off_t *, size_t) { return fail_with(EINVAL); }
