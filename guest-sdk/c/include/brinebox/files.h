/* What stdio lacks for files that come over a network. Include <brinebox.h> instead. */
#ifndef BRINEBOX_FILES_H
#define BRINEBOX_FILES_H

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "abi.generated.h"

/* Internal: the player does not know libc's working directory, so it gets paths from the root. */
typedef struct bb_path_ {
    char text[4096];
    size_t length;
} bb_path_;

static inline int bb_resolve_(const char *path, bb_path_ *full) {
    size_t length = strlen(path);
    if (!length) return ENOENT;
    full->length = 0;
    if (path[0] != '/') {
        if (!getcwd(full->text, sizeof full->text)) return errno;
        full->length = strlen(full->text);
        full->text[full->length++] = '/';
    }
    if (length > sizeof full->text - full->length) return ENAMETOOLONG;
    memcpy(full->text + full->length, path, length);
    full->length += length;
    return 0;
}

/* Says why a call on `path` has just failed with `code`, in the player's words if it was an asset. */
static inline int bb_file_error(const char *path, int code, bb_error *error) {
    if (!error) return code;
    bb_sys_file_take_reason(error->message, sizeof error->message);
    if (!error->message[0]) snprintf(error->message, sizeof error->message, "%s: %s", path, strerror(code));
    return code;
}

/* As fopen, and on failure `error`, if not null, says why. */
static inline FILE *bb_fopen(const char *path, const char *mode, bb_error *error) {
    bb_sys_file_take_reason(NULL, 0);
    FILE *file = fopen(path, mode);
    if (!file) errno = bb_file_error(path, errno, error);
    return file;
}

/* Reads a whole file into memory that you free; a NUL follows its `size` bytes. `error` may be null. */
static inline int bb_read_file(const char *path, char **bytes, size_t *size, bb_error *error) {
    *bytes = NULL;
    *size = 0;
    FILE *file = bb_fopen(path, "rb", error);
    if (!file) return errno;
    int code = 0;
    for (size_t capacity = 1 << 16; !code && !feof(file); capacity += capacity / 2) {
        char *larger = capacity > *size ? (char *)realloc(*bytes, capacity) : NULL;
        if (!larger) {
            code = ENOMEM;
            break;
        }
        *bytes = larger;
        *size += fread(larger + *size, 1, capacity - 1 - *size, file);
        larger[*size] = 0;
        if (ferror(file)) code = errno;
    }
    fclose(file);
    if (!code) return 0;
    free(*bytes);
    *bytes = NULL;
    *size = 0;
    return bb_file_error(path, code, error);
}

/* Starts fetching an asset, and returns at once; EAGAIN while 4096 are under way. */
static inline int bb_prefetch(const char *path) {
    bb_path_ full;
    int code = bb_resolve_(path, &full);
    return code ? code : bb_sys_file_prefetch(full.text, full.length);
}

/* Says how much of a file is here, and starts nothing. Fails as the last attempt to fetch it did. */
static inline int bb_file_progress(const char *path, bb_progress *progress) {
    bb_path_ full;
    int code = bb_resolve_(path, &full);
    return code ? code : bb_sys_file_progress(full.text, full.length, progress);
}

/* Whether all of a file is here, so that reading it needs no download. */
static inline bool bb_is_cached(const char *path) {
    bb_progress progress;
    return !bb_file_progress(path, &progress) && progress.stored == progress.total;
}

/* Reads up to `capacity` bytes from `offset` if they are here; else starts their fetch and gives EAGAIN. */
static inline int bb_try_read(const char *path, uint64_t offset, void *buffer, size_t capacity, size_t *count) {
    bb_path_ full;
    int code = bb_resolve_(path, &full);
    return code ? code : bb_sys_file_try_read(full.text, full.length, offset, buffer, capacity, count);
}

#endif
