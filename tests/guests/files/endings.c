/* Is in the middle of something with the file `save` when it ends. The argument says what. */
#include <assert.h>
#include <brinebox.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdatomic.h>
#include <sys/file.h>

static char block[5000];

static void ready(void) {
    puts("ready");
    fflush(stdout);
}

static void rest(void) {
    for (;;) sleep(1000);
}

#ifdef THREADS
static atomic_int step;

static void await_step(int wanted) {
    while (step < wanted) usleep(1000);
}

static void *write_half(void *rests) {
    FILE *save = fopen("save", "w");
    fputs("first half\n", save);
    fflush(save);
    ready();
    step = 1;
    if (rests) rest();
    return NULL;
}

static void *exit_soon(void *unused) {
    await_step(1);
    exit(0);
}

/* Adds one to the number in `save`, fifty times, slowly enough to collide without the lock. */
static void *count(void *unused) {
    for (int round = 0; round < 50; round++) {
        int file = open("save", O_RDWR), number = 0;
        assert(file >= 0 && !flock(file, LOCK_EX) && pread(file, &number, sizeof number, 0) >= 0);
        usleep(200);
        number++;
        assert(pwrite(file, &number, sizeof number, 0) == sizeof number);
        assert(!(round % 2 && flock(file, LOCK_UN)) && !close(file));
    }
    return NULL;
}

static void lock(void) {
    int first = open("save", O_RDWR | O_TRUNC), second = open("save", O_RDONLY), number;
    assert(!flock(first, LOCK_SH) && !flock(second, LOCK_SH | LOCK_NB) && !flock(second, LOCK_UN));
    assert(!flock(first, LOCK_EX) && flock(second, LOCK_SH | LOCK_NB) && errno == EWOULDBLOCK);
    assert(!close(first));
    pthread_t threads[3];
    for (int i = 0; i < 3; i++) assert(!pthread_create(&threads[i], NULL, count, NULL));
    for (int i = 0; i < 3; i++) pthread_join(threads[i], NULL);
    assert(read(second, &number, sizeof number) == sizeof number);
    printf("%d\n", number);
}
#endif

int main(int argc, char **argv) {
#define IS(name) !strcmp(argv[1], name)
    memset(block, 'x', sizeof block);
    if (IS("exit")) return 0;
    if (IS("save-on-quit")) {
        bb_event event;
        for (ready(); !bb_event_wait(&event, BB_FOREVER) || event.type != BB_EVENT_QUIT;) continue;
        FILE *save = fopen("save", "w");
        return fputs("on quit", save) < 0 || fclose(save);
    }
#ifdef THREADS
    if (IS("lock")) return lock(), 0;
    pthread_t thread;
    if (IS("worker-halfway") || IS("worker-done")) {
        assert(!pthread_create(&thread, NULL, write_half, IS("worker-halfway") ? &thread : NULL));
        await_step(1);
        return IS("worker-done") && pthread_join(thread, NULL);
    }
    if (IS("main-halfway")) {
        assert(!pthread_create(&thread, NULL, exit_soon, NULL));
        write_half(&thread);
    }
#endif
    for (int count = 0; IS("large-all-flushed") && count < 40; count++) assert(dup(STDOUT_FILENO) >= 0);
    FILE *save = fopen("save", IS("large-flushed") ? "w+" : "w");
    assert(fopen("/dev/null", "w"));
    if (IS("buffered")) fputs("half", save);
    if (!strncmp(argv[1], "large", 5)) fwrite(block, 1, sizeof block, save);
    if (IS("large-flushed")) fflush(save);
    if (IS("large-all-flushed")) fflush(NULL);
    for (int round = 0; IS("log") || IS("pieces"); round++) {
        fputs(IS("log") ? "a line\n" : "\1\2\3", save);
        fflush(save);
        usleep(5000);
        if (round == 0) ready();
    }
    ready();
    rest();
}
