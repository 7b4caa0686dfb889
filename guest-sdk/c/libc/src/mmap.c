/* A mapping is a copy of the file, in the heap. For a shared one, what the game changes is found by
 * comparing it with a second copy, and is written back before anything could tell the difference. */
#include <fcntl.h>
#include <pthread.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/param.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "fill_in.h"
#include "mapping_hooks.h"

enum { BLOCK = 4096 };

typedef struct Mapping {
    char *bytes;
    size_t length, blocks_mapped;
    /* These five are for a shared mapping of a file. For any other the descriptor is -1. */
    struct Mapping *next_shared;
    int descriptor;
    ino_t file;
    off_t offset;
    /* What the file holds. Null if it was not opened for writing. */
    char *stored;
    /* For each block. */
    bool is_unmapped[];
} Mapping;

/* A tree of them all, by address, and a list of the shared mappings of files. */
static void *mappings;
static Mapping *shared;
static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
/* Writing one mapping back brings the others of that file up to date, so the lock nests. */
static _Thread_local int nesting;

static void lock(void) {
    if (nesting++ == 0) pthread_mutex_lock(&mutex);
}

static void unlock(void) {
    if (--nesting == 0) pthread_mutex_unlock(&mutex);
}

/* Each of these three takes a part of a mapping, and gives 0 or -1. */
typedef int Action(Mapping *mapping, size_t start, size_t end);

static int write_back(Mapping *mapping, size_t start, size_t end) {
    struct stat status = {.st_size = -1};
    for (size_t at = start; mapping->stored && at < end; at += BLOCK) {
        size_t count = MIN(BLOCK, end - at);
        char block[BLOCK];
        if (memcmp(mapping->bytes + at, mapping->stored + at, count) == 0) continue;
        if (status.st_size < 0 && fstat(mapping->descriptor, &status) != 0) return -1;
        /* A mapping never makes its file longer. */
        off_t place = mapping->offset + at;
        if (place >= status.st_size) break;
        count = MIN((off_t)count, status.st_size - place);
        memcpy(block, mapping->stored + at, count);
        memcpy(mapping->stored + at, mapping->bytes + at, count);
        if (pwrite(mapping->descriptor, mapping->stored + at, count, place) < 0) {
            memcpy(mapping->stored + at, block, count);
            return -1;
        }
    }
    return 0;
}

static int read_again(Mapping *mapping, size_t start, size_t end) {
    char block[BLOCK];
    for (size_t at = start; at < end; at += BLOCK) {
        ssize_t count = pread(mapping->descriptor, block, MIN(BLOCK, end - at), mapping->offset + at);
        if (count < 0) return -1;
        for (ssize_t i = 0; i < count; i++) {
            if (mapping->stored && mapping->stored[at + i] == block[i]) continue;
            if (mapping->stored) mapping->stored[at + i] = block[i];
            mapping->bytes[at + i] = block[i];
        }
    }
    return 0;
}

static int clear(Mapping *mapping, size_t start, size_t end) {
    memset(mapping->bytes + start, 0, end - start);
    if (mapping->stored) memset(mapping->stored + start, 0, end - start);
    return 0;
}

/* Acts on what is mapped of a part of an open file. */
static void in_file(int descriptor, int64_t offset, uint64_t length, Action *act) {
    struct stat status;
    int saved = errno;
    if (offset >= 0 && fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)) {
        lock();
        for (Mapping *mapping = shared; mapping; mapping = mapping->next_shared) {
            if (mapping->descriptor == descriptor || mapping->file != status.st_ino) continue;
            uint64_t start = MAX(offset, mapping->offset);
            uint64_t end = MIN(offset + length, mapping->offset + (uint64_t)mapping->length);
            if (start < end) act(mapping, start - mapping->offset, end - mapping->offset);
        }
        unlock();
    }
    errno = saved;
}

static void before_access(int descriptor, int64_t offset, uint64_t length) {
    if (!nesting) in_file(descriptor, offset < 0 ? lseek(descriptor, 0, SEEK_CUR) : offset, length, write_back);
}

static void after_write(int descriptor, int64_t offset, uint64_t length) {
    in_file(descriptor, offset < 0 ? lseek(descriptor, 0, SEEK_CUR) - (int64_t)length : offset, length, read_again);
}

static void after_resize(int descriptor, int64_t old_size, int64_t size) {
    in_file(descriptor, MIN(old_size, size), llabs(size - old_size), clear);
}

__attribute__((destructor(101))) static void write_all_back(void) {
    lock();
    for (Mapping *mapping = shared; mapping; mapping = mapping->next_shared) write_back(mapping, 0, mapping->length);
    unlock();
}

static int64_t nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000000 + now.tv_nsec;
}

/* So that a game that is closed or crashes loses nothing. Large mappings get a twentieth of the time. */
static void at_pause(void) {
    static _Atomic int64_t due;
    int64_t start = nanoseconds();
    if (start < due) return;
    write_all_back();
    int64_t took = nanoseconds() - start;
    due = took > 1000000 ? start + 20 * took : 0;
}

static void discard(Mapping *mapping) {
    int saved = errno;
    if (mapping->descriptor >= 0) close(mapping->descriptor);
    free(mapping->stored);
    free(mapping->bytes);
    free(mapping);
    errno = saved;
}

static int read_file(Mapping *mapping, int descriptor, int access, bool is_shared) {
    struct stat status;
    int mode = fcntl(descriptor, F_GETFL);
    if (mode < 0 || fstat(descriptor, &status) != 0) return -1;
    bool can_write = mode & O_WRONLY && !(mode & O_APPEND);
    if (!(mode & O_RDONLY) || (is_shared && access & PROT_WRITE && !can_write)) return fail_with(EACCES);
    if (S_ISDIR(status.st_mode)) return fail_with(ENODEV);
    if (pread(descriptor, mapping->bytes, mapping->length, mapping->offset) < 0) return -1;
    if (!is_shared || !S_ISREG(status.st_mode)) return 0;

    if (can_write && !(mapping->stored = malloc(mapping->length))) return -1;
    if (can_write) memcpy(mapping->stored, mapping->bytes, mapping->length);
    mapping->file = status.st_ino;
    static const struct mapping_hooks hooks = {before_access, after_write, after_resize, at_pause};
    __brinebox_mapping_hooks = &hooks;
    return (mapping->descriptor = fcntl(descriptor, F_DUPFD, STDERR_FILENO + 1)) < 0 ? -1 : 0;
}

/* Those that overlap are equal. */
static int by_address(const void *first, const void *second) {
    const Mapping *a = first, *b = second;
    uint64_t a_start = (uintptr_t)a->bytes, b_start = (uintptr_t)b->bytes;
    return a_start + a->length <= b_start ? -1 : b_start + b->length <= a_start;
}

static Mapping *find(void *address) {
    Mapping **found = tfind(&(Mapping){.bytes = address, .length = 1}, &mappings, by_address);
    return found ? *found : NULL;
}

static bool remember(Mapping *mapping) {
    lock();
    bool is_added = tsearch(mapping, &mappings, by_address);
    if (is_added && mapping->descriptor >= 0) {
        mapping->next_shared = shared;
        shared = mapping;
    }
    unlock();
    return is_added;
}

static void forget(Mapping *mapping) {
    tdelete(mapping, &mappings, by_address);
    if (mapping->descriptor < 0) return;
    Mapping **link = &shared;
    while (*link != mapping) link = &(*link)->next_shared;
    *link = mapping->next_shared;
}

FILL_IN void *mmap(void *, size_t length, int access, int flags, int descriptor, off_t offset) {
    size_t rounded = (length + BLOCK - 1) & -BLOCK;
    bool is_possible = flags & MAP_TYPE && !(flags & (MAP_FIXED | MAP_FIXED_NOREPLACE)) && !(access & PROT_EXEC);
    if (!is_possible || !length || offset < 0) return errno = EINVAL, MAP_FAILED;
    Mapping *mapping = rounded ? calloc(1, sizeof *mapping + rounded / BLOCK) : NULL;
    if (!mapping) return errno = ENOMEM, MAP_FAILED;
    mapping->length = rounded, mapping->blocks_mapped = rounded / BLOCK;
    mapping->descriptor = -1, mapping->offset = offset;
    if ((mapping->bytes = aligned_alloc(BLOCK, rounded))) memset(mapping->bytes, 0, rounded);
    bool is_filled = mapping->bytes && (flags & MAP_ANONYMOUS || !read_file(mapping, descriptor, access, flags & MAP_SHARED));
    if (is_filled && remember(mapping)) return mapping->bytes;
    discard(mapping);
    return MAP_FAILED;
}

FILL_IN int msync(void *address, size_t, int flags) {
    lock();
    Mapping *mapping = find(address);
    int result = mapping ? write_back(mapping, 0, mapping->length) : fail_with(ENOMEM);
    if (result == 0 && mapping->stored && flags & MS_SYNC) result = fsync(mapping->descriptor);
    unlock();
    return result;
}

/* The memory is freed with the last block to be unmapped. */
static void unmap_part(Mapping *mapping, size_t start, size_t length) {
    size_t end = start + MIN(length, mapping->length - start);
    for (size_t block = start / BLOCK; block * BLOCK < end; block++) {
        mapping->blocks_mapped -= !mapping->is_unmapped[block];
        mapping->is_unmapped[block] = true;
    }
    if (mapping->blocks_mapped) return;
    forget(mapping);
    discard(mapping);
}

FILL_IN int munmap(void *address, size_t length) {
    if (!length) return fail_with(EINVAL);
    lock();
    Mapping *mapping = find(address);
    int result = mapping ? write_back(mapping, 0, mapping->length) : 0;
    if (mapping) unmap_part(mapping, (char *)address - mapping->bytes, length);
    unlock();
    return result;
}

/* All memory can be read and written, and none can be run. */
FILL_IN int mprotect(void *, size_t, int access) { return access == (PROT_READ | PROT_WRITE) ? 0 : fail_with(ENOTSUP); }
