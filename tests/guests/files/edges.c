/* edges BASE: makes each file call on each awkward path or descriptor, in a fresh folder under BASE.
 * It prints a line for each, with its errno. It builds for Linux too. */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#define LONG16 "nnnnnnnnnnnnnnnn"
#define LONG64 LONG16 LONG16 LONG16 LONG16

static const char *paths[] = {
    "file", "file/", "file/.", "file/..", "file/../file", "file/new", "empty", "empty/", "empty/.", "empty/..",
    "empty/../file", "empty/new", "full", "full/inner", "new", "new/", "new/.", "new/..", "new/../file", "new/new",
    ".", "", LONG64 LONG64 LONG64 LONG64,
};
enum { PATHS = sizeof paths / sizeof *paths };

static int base, at = -1;

static void start_afresh(void) {
    static int count;
    char name[16];
    sprintf(name, "%d", count++);
    close(at);
    mkdirat(base, name, 0777);
    at = openat(base, name, O_RDONLY | O_DIRECTORY);
    mkdirat(at, "empty", 0777);
    mkdirat(at, "full", 0777);
    mkdirat(at, "full/inner", 0777);
    close(openat(at, "file", O_WRONLY | O_CREAT, 0666));
}

static const char *outcome(long long result) {
#define NAME(error) if (errno == error) return #error;
    if (result >= 0) return "ok";
    NAME(EACCES) NAME(EBADF) NAME(EBUSY) NAME(EEXIST) NAME(EINVAL) NAME(EISDIR) NAME(ENAMETOOLONG) NAME(ENOENT)
    NAME(ENOTDIR) NAME(ENOTEMPTY) NAME(ENOTSOCK) NAME(ENOTSUP) NAME(EPERM) NAME(ESPIPE)
    return "another";
}

#define SHOW(call, first, second)                                          \
    do {                                                                   \
        const char *answer = outcome(call);                                \
        printf("%s on %.20s, %.20s: %s\n", #call, first, second, answer);  \
        if (*answer == 'o') start_afresh();                                \
    } while (0)

static int opens(const char *path, int flags) {
    int descriptor = openat(at, path, flags, 0666);
    return descriptor < 0 ? -1 : close(descriptor);
}

static void on_path(const char *path) {
#define ON_PATH(call) SHOW(call, path, "")
    struct stat status;
    char byte;
    ON_PATH(opens(path, O_RDONLY));
    ON_PATH(opens(path, O_RDWR));
    ON_PATH(opens(path, O_RDONLY | O_DIRECTORY));
    ON_PATH(opens(path, O_RDWR | O_DIRECTORY));
    ON_PATH(opens(path, O_RDONLY | O_CREAT));
    ON_PATH(opens(path, O_WRONLY | O_CREAT));
    ON_PATH(opens(path, O_WRONLY | O_CREAT | O_EXCL));
    ON_PATH(opens(path, O_WRONLY | O_CREAT | O_TRUNC));
    ON_PATH(opens(path, O_WRONLY | O_TRUNC));
    ON_PATH(fstatat(at, path, &status, 0));
    ON_PATH(faccessat(at, path, W_OK, 0));
    ON_PATH(utimensat(at, path, (struct timespec[2]){{0}}, 0));
    ON_PATH(readlinkat(at, path, &byte, 1));
    ON_PATH(mkdirat(at, path, 0777));
    ON_PATH(unlinkat(at, path, 0));
    ON_PATH(unlinkat(at, path, AT_REMOVEDIR));
    for (int i = 0; i < PATHS; i++) SHOW(renameat(at, path, at, paths[i]), path, paths[i]);
}

static int as_result(int error) { return (errno = error) ? -1 : 0; }

static void on_descriptor(const char *kind, int open) {
#define ON_OPEN(call) SHOW(call, kind, "")
    struct stat status;
    char byte = 0;
    ON_OPEN(read(open, &byte, 1));
    ON_OPEN(write(open, &byte, 1));
    ON_OPEN(pread(open, &byte, 1, 0));
    ON_OPEN(pwrite(open, &byte, 1, 0));
    ON_OPEN(lseek(open, -9, SEEK_SET));
    ON_OPEN(lseek(open, -9, SEEK_END));
    ON_OPEN(ftruncate(open, 1));
    ON_OPEN(fsync(open));
    ON_OPEN(fstat(open, &status));
    ON_OPEN(futimens(open, (struct timespec[2]){{0}}));
    ON_OPEN(fcntl(open, F_SETFL, O_APPEND));
    ON_OPEN(as_result(posix_fadvise(open, 0, 0, POSIX_FADV_NORMAL)));
    ON_OPEN(shutdown(open, SHUT_RD));
    ON_OPEN(fstatat(open, "name", &status, 0));
    ON_OPEN(mkdirat(open, "name", 0777));
    ON_OPEN(close(open));
}

int main(int count, char **arguments) {
    base = open(arguments[count - 1], O_RDONLY | O_DIRECTORY);
    start_afresh();
    for (int i = 0; i < PATHS; i++) on_path(paths[i]);
    on_descriptor("a reader", openat(at, "file", O_RDONLY));
    on_descriptor("a writer", openat(at, "file", O_WRONLY));
    on_descriptor("a directory", openat(at, "empty", O_RDONLY));
    on_descriptor("nothing", 900);
    int removed = openat(at, "empty", O_RDONLY);
    unlinkat(at, "empty", AT_REMOVEDIR);
    on_descriptor("a removed directory", removed);
}
