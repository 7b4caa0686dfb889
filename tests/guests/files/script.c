/* Runs file operations with plain libc, and prints one line for each: its result, or an errno's
 * name. The words come from the arguments or, with none, from stdin, a command a line with tabs
 * between its words. See `commands` for what there is. */
#define _GNU_SOURCE
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static FILE *held;
static unsigned char buffer[1 << 16];

static void fail(void) {
#define NAME(code) if (errno == code) { puts(#code); return; }
    NAME(ENOENT) NAME(EACCES) NAME(EIO) NAME(EEXIST) NAME(EISDIR) NAME(ENOTDIR) NAME(ENOTEMPTY)
    NAME(ENOSPC) NAME(EMFILE) NAME(EINVAL) NAME(EBADF) NAME(ENOTSUP) NAME(EXDEV) NAME(EBUSY)
    NAME(ENAMETOOLONG)
    printf("errno %d\n", errno);
}

static void report(int failed) {
    if (failed) fail(); else puts("ok");
}

/* Prints the count and 64-bit FNV-1a of up to `limit` bytes. */
static void print_sum(FILE *file, unsigned long long limit) {
    unsigned long long count = 0, hash = 0xcbf29ce484222325;
    size_t got;
    while ((got = fread(buffer, 1, limit - count < sizeof buffer ? limit - count : sizeof buffer, file))) {
        for (size_t i = 0; i < got; i++) hash = (hash ^ buffer[i]) * 0x100000001b3;
        count += got;
    }
    if (ferror(file)) fail(); else printf("%llu %016llx\n", count, hash);
    clearerr(file);
}

#define WITH_FILE(path, mode) FILE *file = fopen(path, mode); if (!file) { fail(); return; }

static void cat(char **w) {
    WITH_FILE(w[0], "rb")
    size_t got;
    while ((got = fread(buffer, 1, sizeof buffer, file))) fwrite(buffer, 1, got, stdout);
    if (ferror(file)) fail(); else puts("");
    fclose(file);
}

static void sum(char **w) {
    WITH_FILE(w[0], "rb")
    print_sum(file, -1);
    fclose(file);
}

/* A negative offset counts from the end. */
static void range(char **w) {
    WITH_FILE(w[0], "rb")
    if (fseeko(file, atoll(w[1]), w[1][0] == '-' ? SEEK_END : SEEK_SET)) fail();
    else print_sum(file, atoll(w[2]));
    fclose(file);
}

static void size(char **w) {
    WITH_FILE(w[0], "rb")
    if (fseeko(file, 0, SEEK_END)) fail(); else printf("%lld\n", (long long)ftello(file));
    fclose(file);
}

static void status(char **w) {
    struct stat info;
    if (stat(w[0], &info)) fail();
    else if (S_ISDIR(info.st_mode)) puts("directory");
    else printf("file %lld\n", (long long)info.st_size);
}

static void list(char **w) {
    struct dirent **entries;
    int count = scandir(w[0], &entries, NULL, alphasort);
    if (count < 0) { fail(); return; }
    for (int i = 0, shown = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (strcmp(name, ".") && strcmp(name, ".."))
            printf("%s%s%s", shown++ ? " " : "", name, entries[i]->d_type == DT_DIR ? "/" : "");
    }
    puts("");
}

static void store(const char *path, const char *mode, const char *text) {
    WITH_FILE(path, mode)
    int failed = fputs(text, file) < 0;
    report(fclose(file) || failed);
}

/* Opens, reads and closes a file many times. */
static void cycle(char **w) {
    for (long left = atol(w[1]); left > 0; left--) {
        WITH_FILE(w[0], "rb")
        int failed = !fread(buffer, 1, 4096, file);
        if (fclose(file) || failed) { fail(); return; }
    }
    puts("ok");
}

static void fill(char **w) {
    memset(buffer, w[0][0], sizeof buffer);
    long long left = atoll(w[1]);
    size_t put = 1;
    while (left > 0 && put) left -= put = fwrite(buffer, 1, left < 65536 ? left : 65536, held);
    report(left || fflush(held));
}

static void write_file(char **w) { store(w[0], "wb", w[1]); }
static void append(char **w) { store(w[0], "ab", w[1]); }
static void make_directory(char **w) { report(mkdir(w[0], 0777)); }
static void remove_directory(char **w) { report(rmdir(w[0])); }
static void remove_file(char **w) { report(unlink(w[0])); }
static void move(char **w) { report(rename(w[0], w[1])); }
static void make_link(char **w) { report(symlink(w[0], w[1])); }
static void open_held(char **w) { report(!(held = fopen(w[0], w[1]))); }
static void put(char **w) { report(fputs(w[0], held) < 0 || fflush(held)); }
static void get(char **w) { print_sum(held, atoll(w[0])); }
static void seek(char **w) { report(fseeko(held, atoll(w[0]), SEEK_SET)); }
static void cut(char **w) { report(ftruncate(fileno(held), atoll(w[0]))); }
static void sync_held(char **w) { report(fsync(fileno(held))); }
static void close_held(char **w) { report(fclose(held)); }
static void leave(char **w) { exit(atoi(w[0])); }
static void trap(char **w) { abort(); }
static void hang(char **w) { for (puts("hanging"), fflush(stdout);;) sleep(1000); }

static const struct { const char *name; int words; void (*run)(char **); } commands[] = {
    {"cat", 1, cat}, {"sum", 1, sum}, {"range", 3, range}, {"size", 1, size}, {"stat", 1, status},
    {"ls", 1, list}, {"cycle", 2, cycle}, {"write", 2, write_file}, {"append", 2, append},
    {"mkdir", 1, make_directory}, {"rmdir", 1, remove_directory}, {"rm", 1, remove_file},
    {"mv", 2, move}, {"symlink", 2, make_link},
    /* These work on the file that `open PATH MODE` last opened. */
    {"open", 2, open_held}, {"put", 1, put}, {"fill", 2, fill}, {"get", 1, get}, {"seek", 1, seek},
    {"truncate", 1, cut}, {"fsync", 0, sync_held}, {"close", 0, close_held},
    {"exit", 1, leave}, {"trap", 0, trap}, {"hang", 0, hang},
};

/* Gives the number of words used. */
static int run(char **words, int count) {
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        if (strcmp(commands[i].name, words[0]) || commands[i].words >= count) continue;
        commands[i].run(words + 1);
        fflush(stdout);
        return 1 + commands[i].words;
    }
    fprintf(stderr, "bad command: %s\n", words[0]);
    exit(2);
}

int main(int argc, char **argv) {
    for (int next = 1; next < argc;) next += run(argv + next, argc - next);
    char line[8192];
    while (argc == 1 && fgets(line, sizeof line, stdin)) {
        char *words[4];
        int count = 0;
        for (char *word = strtok(line, "\t\n"); word && count < 4; word = strtok(NULL, "\t\n"))
            words[count++] = word;
        if (count) run(words, count);
    }
}
