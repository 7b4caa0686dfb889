/* Temporary files. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "fill_in.h"

#define PLACEHOLDER "XXXXXX"
#define IN_TMP P_tmpdir "/tmp" PLACEHOLDER

enum { NAME_LENGTH = sizeof PLACEHOLDER - 1, ATTEMPTS = 100 };

/* Tries names in place of the placeholder until `create` finds one free. */
static int with_unused_name(char *path, int suffix, int (*create)(const char *, int), int flags) {
    size_t length = strlen(path);
    if (suffix < 0 || length < (size_t)suffix + NAME_LENGTH) return fail_with(EINVAL);
    char *name = path + length - suffix - NAME_LENGTH;
    if (memcmp(name, PLACEHOLDER, NAME_LENGTH) != 0) return fail_with(EINVAL);

    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        for (int i = 0; i < NAME_LENGTH; i++) name[i] = 'a' + arc4random_uniform(26);
        int result = create(path, flags);
        if (result >= 0 || errno != EEXIST) return result;
    }
    return -1;
}

static int create_file(const char *path, int flags) {
    return open(path, (flags & ~O_ACCMODE) | O_RDWR | O_CREAT | O_EXCL, 0600);
}

static int create_directory(const char *path, int) { return mkdir(path, 0700); }
static int create_nothing(const char *path, int) { return access(path, F_OK) ? 0 : fail_with(EEXIST); }

FILL_IN int mkstemp(char *path) { return with_unused_name(path, 0, create_file, 0); }
FILL_IN int mkstemps(char *path, int suffix) { return with_unused_name(path, suffix, create_file, 0); }
FILL_IN int mkostemp(char *path, int flags) { return with_unused_name(path, 0, create_file, flags); }

FILL_IN char *mkdtemp(char *path) {
    return with_unused_name(path, 0, create_directory, 0) < 0 ? NULL : path;
}

FILL_IN char *mktemp(char *path) {
    if (with_unused_name(path, 0, create_nothing, 0) < 0) *path = '\0';
    return path;
}

FILL_IN char *tmpnam(char *path) {
    static char shared[L_tmpnam];
    path = strcpy(path ? path : shared, IN_TMP);
    return with_unused_name(path, 0, create_nothing, 0) < 0 ? NULL : path;
}

FILL_IN char *tempnam(const char *folder, const char *prefix) {
    if (!folder || access(folder, F_OK) != 0) folder = P_tmpdir;
    char *path;
    if (asprintf(&path, "%s/%.5s" PLACEHOLDER, folder, prefix ? prefix : "") < 0) return NULL;
    if (with_unused_name(path, 0, create_nothing, 0) == 0) return path;
    free(path);
    return NULL;
}

FILL_IN FILE *tmpfile(void) {
    char path[] = IN_TMP;
    int descriptor = with_unused_name(path, 0, create_file, 0);
    if (descriptor < 0) return NULL;
    unlink(path);
    FILE *file = fdopen(descriptor, "w+");
    if (!file) close(descriptor);
    return file;
}
