#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "cases.h"

static void devices(void) {
    long long words[2][4] = {}, zeros[4] = {};
    struct stat status;
    int random = open("/dev/urandom", O_RDONLY), zero = open("/dev/zero", O_RDWR), null = open("/dev/null", O_RDWR);
    assert(read(random, words, sizeof words) == sizeof words && memcmp(words[0], words[1], sizeof zeros) != 0);
    assert(read(zero, words, sizeof zeros) == sizeof zeros && memcmp(words, zeros, sizeof zeros) == 0);
    assert(write(null, "gone", 4) == 4 && read(null, words, 1) == 0 && lseek(null, 9, SEEK_SET) == 0);
    assert(write(random, "x", 1) == -1 && errno == EBADF && !isatty(null));
    assert(stat("/dev/random", &status) == 0 && S_ISCHR(status.st_mode) && access("/dev/dsp", F_OK) == -1);
    put("/dev/null", "not a save");
    assert(holds("/dev/null", ""));
}

static void random_number(void) {
    unsigned long long number;
    assert(fread(&number, sizeof number, 1, fopen("/dev/urandom", "r")) == 1);
    printf("%llu ", number);
}

static void duplicates(void) {
    put("log", "old");
    int log = open("log", O_WRONLY | O_TRUNC), copy = dup(log), high = fcntl(log, F_DUPFD, 200);
    assert(copy > log && high == 200 && dup2(log, log) == log && dup2(log, 1 << 20) == -1 && errno == EBADF);
    assert(write(log, "a", 1) == 1 && write(copy, "b", 1) == 1 && lseek(high, 0, SEEK_CUR) == 2);

    int other = open("log", O_RDONLY);
    assert(flock(log, LOCK_EX) == 0 && flock(copy, LOCK_EX | LOCK_NB) == 0 && close(log) == 0);
    assert(flock(other, LOCK_SH | LOCK_NB) == -1 && errno == EWOULDBLOCK && dup(log) == -1 && errno == EBADF);

    fflush(stdout);
    int screen = dup(STDOUT_FILENO);
    assert(dup2(copy, STDOUT_FILENO) == STDOUT_FILENO && close(copy) == 0 && close(high) == 0);
    assert(printf("c") == 1 && freopen("/dev/null", "w", stdout) && printf("d") == 1 && fflush(stdout) == 0);
    assert(dup2(screen, STDOUT_FILENO) == STDOUT_FILENO && flock(other, LOCK_SH | LOCK_NB) == 0);
    assert(holds("log", "abc"));
}

static long long free_in(const char *path) {
    struct statvfs disk;
    assert(statvfs(path, &disk) == 0 && disk.f_blocks * disk.f_frsize == 1 << 30 && disk.f_favail > 0);
    return disk.f_bavail * disk.f_frsize;
}

static void space(void) {
    long long saves = free_in("."), temporary = free_in("/tmp");
    int file = open("/tmp/large", O_WRONLY | O_CREAT, 0666);
    assert(ftruncate(file, 1 << 20) == 0 && free_in("/tmp") == temporary - (1 << 20) && free_in("/home") == saves);
    assert(rename("/tmp/large", "large") == 0 && free_in("/tmp") == temporary && free_in("large") == saves - (1 << 20));
    assert(close(file) == 0 && unlink("large") == 0 && free_in("/") == saves);
    assert(statvfs("absent", &(struct statvfs){}) == -1 && errno == ENOENT);
}

static void renames(void) {
    put("slot", "old");
    int draft = open("/tmp/draft", O_WRONLY | O_CREAT | O_TRUNC, 0666);
    assert(write(draft, "new", 3) == 3 && rename("/tmp/draft", "slot") == 0 && access("/tmp/draft", F_OK) == -1);
    assert(write(draft, "er", 2) == 2 && close(draft) == 0 && holds("slot", "newer"));

    assert(mkdir("/tmp/world", 0777) == 0 && mkdir("/tmp/world/maps", 0777) == 0);
    put("/tmp/world/name", "Atlantis");
    put("/tmp/world/maps/1", "sea");
    assert(rename("/tmp/world", "slot") == -1 && errno == ENOTDIR && rename("/tmp/world", "/home/world") == 0);
    assert(rename("/home/world/name", "/tmp/name") == 0 && holds("/tmp/name", "Atlantis"));
}

static char *map(const char *path, int mode, int access) {
    int file = open(path, mode);
    char *bytes = mmap(NULL, 9000, access, MAP_SHARED, file, 0);
    close(file);
    return bytes;
}

static void mappings(void) {
    put("ram", "0123456789");
    assert(map("ram", O_RDONLY, PROT_WRITE) == MAP_FAILED && errno == EACCES);
    char *ram = map("ram", O_RDWR, PROT_READ | PROT_WRITE), *view = map("ram", O_RDONLY, PROT_READ);
    ram[0] = 'a', ram[8000] = '!';
    assert(holds("ram", "a123456789") && view[0] == 'a' && view[10] == 0);
    int file = open("ram", O_RDWR);
    ram[1] = 'b';
    assert(pwrite(file, "c", 1, 2) == 1 && ram[2] == 'c' && msync(ram, 9000, MS_SYNC) == 0 && view[1] == 'b');
    char *own = mmap(NULL, 10, PROT_READ | PROT_WRITE, MAP_PRIVATE, file, 0);
    own[3] = 'x', ram[4] = 'e';
    assert(munmap(own, 10) == 0 && munmap(ram, 9000) == 0 && holds("ram", "abc3e56789"));
    map("ram", O_RDWR, PROT_WRITE)[9] = 'z';
}

static void changes_under_a_mapping(void) {
    put("/tmp/ram", "0123");
    char *ram = map("/tmp/ram", O_RDWR, PROT_READ | PROT_WRITE);
    int file = open("/tmp/ram", O_RDWR);
    ram[0] = ram[1] = 'x';
    assert(write(file, "0", 1) == 1 && pwrite(file, "1", 1, 1) == 1 && strcmp(ram, "0123") == 0);

    assert(ftruncate(file, 2) == 0 && strcmp(ram, "01") == 0 && ftruncate(file, 4) == 0);
    memcpy(ram, "0123", 4);
    assert(holds("/tmp/ram", "0123"));

    assert(ftruncate(open("/tmp/ram", O_RDWR | O_TRUNC), 4) == 0 && ram[0] == 0);
    memcpy(ram, "0123", 4);
    assert(munmap(ram, 9000) == 0 && holds("/tmp/ram", "0123"));
}

static void parts_of_mappings(void) {
    size_t page = sysconf(_SC_PAGESIZE);
    char *all[100];
    for (int i = 0; i < 100; i++) all[i] = mmap(NULL, 3 * page, PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    for (int i = 0; i < 100; i++) assert(munmap(all[i] + 2 * page, page) == 0 && munmap(all[i] + page, 2 * page) == 0);
    for (int i = 0; i < 100; i++) {
        assert(msync(all[i], page, MS_ASYNC) == 0 && munmap(all[i], page) == 0);
        assert(msync(all[i], page, MS_ASYNC) == -1 && errno == ENOMEM);
    }
}

static void crash_with_a_mapping(void) {
    map("ram", O_RDWR, PROT_WRITE)[5] = 'f';
    usleep(1);
    abort();
}

/* In a later run. */
static void kept(void) {
    assert(holds("log", "abc") && holds("slot", "newer") && holds("ram", "abc3ef678z"));
    assert(holds("/home/world/maps/1", "sea") && access("/home/world/name", F_OK) == -1);
}

CASES(CASE(devices), CASE(random_number), CASE(duplicates), CASE(space), CASE(renames), CASE(mappings),
      CASE(changes_under_a_mapping), CASE(parts_of_mappings), CASE(crash_with_a_mapping), CASE(kept))
