/* A worker runs COUNT empty jobs on the game's main thread, and reports the seconds of one. */
#include <brinebox.h>
#include <pthread.h>
#include <unistd.h>

#include "stopwatch.h"

static void count_down(void *left) {
    --*(int *)left;
}

static void *work(void *argument) {
    int count = atoi(argument), left = count;
    double start = seconds();
    while (left) check(!bb_main_run(count_down, &left), "run a job");
    report("job", (seconds() - start) / count);
    exit(EXIT_SUCCESS);
}

int main(int argc, char **argv) {
    pthread_t worker;
    check(argc == 2 && !pthread_create(&worker, NULL, work, argv[1]), "start the worker");
    for (;;) sleep(60);
}
