/* Misbehaves in the way that its argument names. Built with and without -pthread. */
#include <brinebox.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdatomic.h>
#include <sys/uio.h>

static void refused(const char *what, long count, int code) {
    printf("%s: %ld, %s\n", what, count, strerror(code));
}

__attribute__((noinline)) static void *spin(void *unused) {
    for (volatile int forever = 1; forever;) {}
    return NULL;
}

static void *announce(void *unused) {
    fputs("spinning\n", stderr);
    return spin(NULL);
}

static void *escapes(void *unused) {
    const char *text = "a\033]0;title\007\033[2J\302\233b\n";
    printf("out %s", text);
    fprintf(stderr, "error %s", text);
    fclose(fopen("\033[31msave", "w"));
    unlink("\033[31masset");
    exit(0);
}

static void *nap(void *unused) {
    for (;;) sleep(1000);
}

/* Keeps nothing in linear memory, so that it is the host's stack that runs out. */
static long (*volatile again)(long);
static long descend(long depth) {
    return again(depth + 1) + depth;
}

static void *recurse(void *unused) {
    again = descend;
    return (void *)descend(0);
}

static void *take_memory(void *unused) {
    long taken = 0;
    for (char *volatile block; (block = malloc(1 << 20)); taken++) memset(block, 1, 1 << 20);
    refused("mebibytes", taken, errno);
    return NULL;
}

static void *open_files(void *unused) {
    long count = 0;
    while (open("/home/file", O_RDWR | O_CREAT) >= 0) count++;
    refused("open", count, errno);
    return NULL;
}

static void fill(const char *path) {
    static char block[1 << 16];
    long count = 0;
    int fd = open(path, O_WRONLY | O_CREAT);
    while (write(fd, block, sizeof block) > 0) count++;
    refused(path, count, errno);
    refused("seek far", pwrite(fd, block, 1, 1ll << 62), errno);
    close(fd);
    unlink(path);
}

static void *fill_disk(void *unused) {
    fill("/home/big");
    fill("/tmp/big");
    return NULL;
}

/* Old versions are kept, and files deleted while open live on: neither may escape the quota. */
static void *churn(void *unused) {
    static char block[1 << 18];
    for (int i = 0; i < 200; i++) {
        char name[32];
        snprintf(name, sizeof name, "/home/%d", i);
        int fd = open(name, O_WRONLY | O_CREAT);
        if (i % 2) unlink(name);
        if (write(fd, block, sizeof block) < 0) refused("churn", i, errno);
        close(fd);
        unlink(name);
    }
    return NULL;
}

static void *create_files(void *unused) {
    char name[32];
    long count = 0;
    for (int fd; snprintf(name, sizeof name, "/home/%ld", count), (fd = creat(name, 0666)) >= 0; count++) close(fd);
    refused("created", count, errno);
    return NULL;
}

static void nothing(void *unused) {}

static void *flood_jobs(void *unused) {
    long count = 0;
    int code;
    while (!(code = bb_main_post(nothing, NULL))) count++;
    refused("jobs", count, code);
    return NULL;
}

static void *flood_log(void *unused) {
    open_files(NULL);
    for (int i = 0; i < 100000; i++) open("/home/file", O_RDONLY);
    return NULL;
}

static void *leave(void *unused) {
    exit(7);
}

static void *crash(void *unused) {
    abort();
}

#ifdef _REENTRANT
static void *spawn_threads(void *unused) {
    long count = 0;
    int code;
    pthread_attr_t small;
    pthread_attr_init(&small);
    pthread_attr_setstacksize(&small, 1 << 16);
    for (pthread_t thread; !(code = pthread_create(&thread, &small, nap, NULL));) count++;
    refused("threads", count, code);
    return NULL;
}

static void *wait_forever(void *unused) {
    static int word;
    __builtin_wasm_memory_atomic_wait32(&word, 0, -1);
    return NULL;
}

static void *wait_everywhere(void *unused) {
    int *words = calloc(12 << 20, sizeof *words);
    for (long i = 0; i < 12 << 20; i++) __builtin_wasm_memory_atomic_wait32(words + i, 0, 0);
    return NULL;
}

static volatile struct iovec racing_vector;
static volatile char racing_path[16] = "/tmp/race";

static void *meddle(void *buffer) {
    for (unsigned i = 0;; i++) {
        racing_vector.iov_base = i % 3 ? buffer : (void *)(i * 2654435761u);
        racing_vector.iov_len = i % 5 ? i % 4096 : i * 40503u;
        racing_path[5 + i % 4] = i % 7 ? "race"[i % 4] : i;
        ((volatile char *)buffer)[i % 4096] = i;
    }
}

static void *race(void *unused) {
    pthread_t thread;
    int fd = open("/tmp/race", O_RDWR | O_CREAT);
    char *buffer = malloc(1 << 20);
    pthread_create(&thread, NULL, meddle, buffer);
    for (int i = 0; i < 20000; i++) {
        pwritev(fd, (struct iovec *)&racing_vector, 1, 0);
        /* Only writes race on the vector: a read through a wild one would wreck this guest itself. */
        pread(fd, buffer, 4096, 0);
        close(open((char *)racing_path, O_RDONLY));
    }
    puts("survived");
    return NULL;
}
#endif

static const struct { const char *name; void *(*run)(void *); } ways[] = {
    {"spin", spin}, {"sleep", nap}, {"recurse", recurse}, {"memory", take_memory}, {"open", open_files},
    {"disk", fill_disk}, {"churn", churn}, {"files", create_files}, {"jobs", flood_jobs},
    {"log", flood_log}, {"announce", announce}, {"escapes", escapes}, {"exit", leave}, {"crash", crash},
#ifdef _REENTRANT
    {"threads", spawn_threads}, {"wait", wait_forever}, {"addresses", wait_everywhere}, {"race", race},
#endif
};

/* With a second argument, it misbehaves on a worker that the main thread joins. It ends by waiting
 * for its input to close, so that a test can look at the process. */
int main(int argc, char **argv) {
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        pthread_t thread;
        if (strcmp(ways[i].name, argv[1])) continue;
        if (argc == 2) ways[i].run(NULL);
        else if (pthread_create(&thread, NULL, ways[i].run, NULL) || pthread_join(thread, NULL)) return 3;
        puts("done");
        fflush(stdout);
        getchar();
        return 0;
    }
    return 2;
}
