/* Starting threads. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "fill_in.h"
#include "thread_start.h"

#ifdef _REENTRANT

int wasi_libc_pthread_create(pthread_t *, const pthread_attr_t *, void *(*)(void *), void *)
    __asm__("pthread_create");

/* Null unless the game uses pthread_exit, so that others need no exception handling. */
#pragma weak __brinebox_run_exitable

struct start {
    void *(*function)(void *);
    void *argument;
};

static void *run(void *allocated) {
    struct start start = *(struct start *)allocated;
    free(allocated);
    return __brinebox_run_exitable(start.function, start.argument);
}

FILL_IN int pthread_create(pthread_t *thread, const pthread_attr_t *attributes,
                           void *(*function)(void *), void *argument) {
    if (!__brinebox_run_exitable) {
        return wasi_libc_pthread_create(thread, attributes, function, argument);
    }
    struct start *start = malloc(sizeof *start);
    if (!start) return EAGAIN;
    *start = (struct start){function, argument};
    int error = wasi_libc_pthread_create(thread, attributes, run, start);
    if (error) free(start);
    return error;
}

#else

/* Elsewhere this hardly ever fails, so a game may well not check. */
FILL_IN int pthread_create(pthread_t *, const pthread_attr_t *, void *(*)(void *), void *) {
    static bool said;
    if (!said) fputs("cannot start a thread: link this game with -pthread\n", stderr);
    said = true;
    return ENOTSUP;
}

#endif
