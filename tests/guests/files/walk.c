/* walk SEED STEPS BASE: makes random file calls in BASE, and prints each with its result, so that
 * two file systems can be compared. The files `asset` and `pack/asset` may be there already; they
 * are read and written, but never deleted or renamed. */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

static const char *names[] = {"a", "b", "c", "d", "d/a", "d/e", "d/e/a", "a/b", "b/a", "pack/a", "asset", "pack/asset", "pack"};
enum { MOVABLE = 10, NAMES = 13, SLOTS = 5 };

static uint64_t state;
static int slots[SLOTS] = {-1, -1, -1, -1, -1}, writable[SLOTS], appends[SLOTS];
static unsigned char data[600000];

static unsigned below(unsigned bound) {
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (state >> 33) % bound;
}

static unsigned amount(void) {
    return below(12) ? 1 + below(40) : 1 + below(sizeof data / 2);
}

static void show(const char *call, long long result) {
    if (result < 0) printf("%s: errno %d\n", call, errno);
    else printf("%s: %lld\n", call, result);
}

static long long digest(long long count) {
    uint32_t hash = count;
    for (long long i = 0; i < count; i++) hash = hash * 31 + data[i];
    return count < 0 ? -1 : hash;
}

static void scramble(unsigned count) {
    unsigned seed = below(256);
    for (unsigned i = 0; i < count; i++) data[i] = seed + i + i / 251;
}

static long long size_of(int failed, const struct stat *info) {
    return failed ? -1 : S_ISDIR(info->st_mode) ? 1ll << 40 : info->st_size;
}

static void list(const char *path) {
    struct dirent **entries;
    int count = scandir(path, &entries, NULL, alphasort);
    if (count < 0) return show("list", -1);
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (strcmp(name, "home") && strcmp(name, "tmp")) printf("%s:%d ", name, entries[i]->d_type);
        free(entries[i]);
    }
    free(entries);
    puts("listed");
}

static void open_slot(int slot, const char *path) {
    static const int ways[] = {
        O_RDONLY, O_RDWR, O_RDWR | O_CREAT, O_RDWR | O_CREAT | O_TRUNC, O_WRONLY | O_CREAT | O_TRUNC,
        O_RDWR | O_CREAT | O_EXCL, O_RDWR | O_CREAT | O_APPEND, O_WRONLY | O_TRUNC,
    };
    int way = ways[below(8)];
    struct stat info;
    if (slots[slot] >= 0) show("close", close(slots[slot]));
    int fd = open(path, way, 0666);
    printf("%x ", way);
    show("open", fd < 0 ? -1 : 0);
    if (fd >= 0 && !fstat(fd, &info) && S_ISDIR(info.st_mode)) fd = close(fd) - 1;
    slots[slot] = fd, writable[slot] = way != O_RDONLY, appends[slot] = way & O_APPEND;
}

static void on_name(void) {
    const char *path = names[below(NAMES)], *from = names[below(MOVABLE)], *to = names[below(MOVABLE)];
    struct stat info;
    printf("%s %s %s ", path, from, to);
    switch (below(12)) {
    case 0: return show("mkdir", mkdir(path, 0777));
    case 1: return show("rmdir", rmdir(from));
    case 2: return show("unlink", unlink(from));
    case 3: case 4: return show("rename", rename(from, to));
    case 5: return show("stat", size_of(stat(path, &info), &info));
    case 6: return list(below(3) ? path : ".");
    case 7: {
        struct timespec times[2] = {{below(1 << 30), below(1000000000)}, {below(1 << 30), below(1000000000)}};
        return show("times", utimensat(AT_FDCWD, path, times, 0) || stat(path, &info) ? -1
                             : info.st_mtim.tv_sec * 1000000000 + info.st_mtim.tv_nsec);
    }
    default: return open_slot(below(SLOTS), path);
    }
}

/* A host may stop after one vector, or part of one, so go on until it has done all or nothing. */
static long long transfer(int fd, int is_write, long long offset, unsigned count) {
    unsigned done = 0;
    while (done < count) {
        unsigned half = (count - done) / 2;
        struct iovec parts[] = {{data + done, half}, {data + done + half, count - done - half}};
        long long moved = offset < 0 ? (is_write ? writev : readv)(fd, parts, 2)
                                     : (is_write ? pwritev : preadv)(fd, parts, 2, offset + done);
        if (moved <= 0) return moved < 0 ? -1 : (long long)done;
        done += moved;
    }
    return done;
}

static void on_file(int slot) {
    int fd = slots[slot];
    unsigned count = amount(), offset = amount() - 1;
    struct stat info;
    printf("#%d %u %u ", slot, count, offset);
    switch (below(10)) {
    case 0: case 1: return show("read", digest(transfer(fd, 0, -1, count)));
    case 2: return show("pread", digest(transfer(fd, 0, offset, count)));
    case 3: case 4: return scramble(count), show("write", transfer(fd, 1, -1, count));
    /* Linux appends here whatever the offset, which POSIX does not. */
    case 5: return scramble(count), show("pwrite", appends[slot] ? 0 : transfer(fd, 1, offset, count));
    case 6: return show("seek", lseek(fd, (long long)offset - below(30), below(3)));
    case 7: return show("truncate", writable[slot] ? ftruncate(fd, offset) : 0);
    case 8: return show("fstat", size_of(fstat(fd, &info), &info));
    default: return show("sync", below(4) ? 0 : fsync(fd));
    }
}

int main(int argc, char **argv) {
    state = atoi(argv[1]);
    if (chdir(argv[3])) return 1;
    for (int step = atoi(argv[2]); step > 0; step--) {
        int slot = below(SLOTS);
        if (slots[slot] < 0 || !below(4)) on_name(); else on_file(slot);
    }
    for (int i = 0; i < NAMES; i++) {
        int fd = open(names[i], O_RDONLY);
        struct stat info;
        if (fd >= 0 && !fstat(fd, &info) && !S_ISDIR(info.st_mode)) show(names[i], digest(transfer(fd, 0, -1, sizeof data)));
    }
}
