/* The working directory, and opening by path. wasi-libc's keeps `..` in the directory's name, joins
 * every thread's relative paths in one buffer, and takes an empty path for the directory itself. */
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <wasi/libc-find-relpath.h>

#define __wasilibc_nocwd_openat_nomode strict_open
static int strict_open(int, const char *, int);
#include "libc/fcntl/openat.c"
#undef __wasilibc_nocwd_openat_nomode

#include "fill_in.h"

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
/* With no slash at its end. Null for the root. */
static char *current;

/* Allocated. */
static char *absolute(const char *path) {
    pthread_mutex_lock(&lock);
    const char *start = current && *path != '/' ? current : "";
    char *whole = malloc(strlen(start) + strlen(path) + 2);
    if (whole) strcpy(stpcpy(stpcpy(whole, start), "/"), path);
    pthread_mutex_unlock(&lock);
    return whole;
}

/* There are no links, so `..` undoes the name before it. */
static void simplify(char *path) {
    char *end = path;
    for (const char *name = path; *(name += strspn(name, "/"));) {
        size_t length = strcspn(name, "/");
        if (length == 2 && name[0] == '.' && name[1] == '.') {
            while (end > path && *--end != '/') {}
        } else if (length != 1 || *name != '.') {
            *end++ = '/';
            end = (char *)memmove(end, name, length) + length;
        }
        name += length;
    }
    *end = '\0';
}

FILL_IN int chdir(const char *path) {
    if (!*path) return fail_with(ENOENT);
    char *whole = absolute(path);
    if (!whole) return -1;
    struct stat status;
    int error = stat(whole, &status) != 0 ? errno : S_ISDIR(status.st_mode) ? 0 : ENOTDIR;
    if (error) {
        free(whole);
        return fail_with(error);
    }
    simplify(whole);
    pthread_mutex_lock(&lock);
    free(current);
    current = whole;
    pthread_mutex_unlock(&lock);
    return 0;
}

FILL_IN char *getcwd(char *buffer, size_t size) {
    pthread_mutex_lock(&lock);
    const char *name = current && *current ? current : "/";
    if (!buffer && !size) size = strlen(name) + 1;
    if (size <= strlen(name)) {
        errno = size ? ERANGE : EINVAL;
        buffer = NULL;
    } else if (buffer || (buffer = malloc(size))) {
        strcpy(buffer, name);
    }
    pthread_mutex_unlock(&lock);
    return buffer;
}

FILL_IN char *get_current_dir_name(void) { return getcwd(NULL, 0); }

/* Every call of wasi-libc's that takes a path starts here. */
int __wasilibc_find_relpath_alloc(const char *path, const char **prefix, char **buffer, size_t *size,
                                  int may_grow) {
    if (!*path) return fail_with(ENOENT);
    char *whole = absolute(path);
    const char *relative;
    int directory = whole ? __wasilibc_find_abspath(whole, prefix, &relative) : -1;
    size_t needed = directory < 0 ? 0 : strlen(relative) + 1;
    if (needed > *size) {
        char *grown = may_grow ? realloc(*buffer, needed) : NULL;
        if (grown) *buffer = grown, *size = needed;
        else directory = fail_with(may_grow ? ENOMEM : ERANGE);
    }
    if (directory >= 0) memcpy(*buffer, relative, needed);
    free(whole);
    return directory;
}

/* Old programs know O_RDONLY to be zero, as it is everywhere else. */
int __wasilibc_nocwd_openat_nomode(int directory, const char *path, int flags) {
    return strict_open(directory, path, flags & O_ACCMODE ? flags : flags | O_RDONLY);
}
