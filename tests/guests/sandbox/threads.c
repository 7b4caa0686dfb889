/* Well-behaved uses of threads, chosen by the first argument. */
#include <assert.h>
#include <brinebox.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdatomic.h>
#include <time.h>

static char **paths;
static atomic_long total, finished;
static int shared_fd;

static void on_threads(int count, void *(*work)(void *)) {
    pthread_t threads[64];
    for (long i = 0; i < count; i++) assert(!pthread_create(threads + i, NULL, work, (void *)i));
    for (int i = 0; i < count; i++) assert(!pthread_join(threads[i], NULL));
}

static void *load(void *index) {
    char *bytes;
    size_t size;
    assert(!bb_read_file(paths[(long)index], &bytes, &size, NULL));
    total += size;
    printf("loaded %s\n", paths[(long)index]);
    fflush(stdout);
    return NULL;
}

/* Each byte must go to exactly one of the threads that share the descriptor. */
static void *share(void *unused) {
    unsigned char bytes[7];
    for (long count; (count = read(shared_fd, bytes, sizeof bytes)) > 0;)
        while (count) total += bytes[--count];
    return NULL;
}

static void *idle(void *unused) {
    return NULL;
}

static void say(void *text) {
    printf("%s on %s\n", (char *)text, bb_is_main_thread() ? "main" : "worker");
}

static void square(void *number) {
    assert(bb_is_main_thread());
    *(int *)number *= *(int *)number;
}

static void finish(void *unused) {
    finished = 1;
}

static void *hand_over(void *unused) {
    int number = 7;
    say("started");
    assert(!bb_main_run(square, &number));
    printf("%d\n", number);
    assert(!bb_main_post_after(say, "delayed", BB_MILLISECONDS(200)));
    assert(!bb_main_post_after(finish, NULL, BB_MILLISECONDS(200)));
    return NULL;
}

static void *give_up(void *unused) {
    printf("%s\n", strerror(bb_main_run_timeout(say, "withdrawn", BB_MILLISECONDS(2500))));
    return NULL;
}

int main(int argc, char **argv) {
    pthread_t thread;
    paths = argv + 2;
    if (!strcmp(argv[1], "load")) {
        on_threads(argc - 2, load);
    } else if (!strcmp(argv[1], "share")) {
        shared_fd = open(paths[0], O_RDONLY);
        on_threads(8, share);
    } else if (!strcmp(argv[1], "reuse")) {
        for (int round = 0; round < 5; round++) on_threads(63, idle);
    } else if (!strcmp(argv[1], "queue")) {
        assert(!bb_main_post(say, "posted"));
        assert(!bb_main_run(say, "at once"));
        bb_main_pump();
        pthread_create(&thread, NULL, hand_over, NULL);
        while (!finished) usleep(1000);
    } else if (!strcmp(argv[1], "join")) {
        on_threads(1, give_up);
        bb_main_pump();
    }
    printf("total %ld\n", total);
}
