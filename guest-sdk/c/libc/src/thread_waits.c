/* Semaphores and condition variables in a game with one thread. All that can end a wait there is a
 * callback of SDL's audio or timers, so waiting runs those. */
#ifndef _REENTRANT

#include <limits.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <wasi/api.h>

#include "fill_in.h"

#define SECOND INT64_C(1000000000)
#define FOREVER UINT64_MAX

/* Null without SDL. It gives the nanoseconds until it has more to do. */
__attribute__((weak)) uint64_t Brinebox_RunBackground(void);

static uint64_t time_until(clockid_t clock, const struct timespec *deadline) {
    struct timespec now;
    clock_gettime(clock, &now);
    if (deadline->tv_sec < now.tv_sec) return 0;
    if (deadline->tv_sec - now.tv_sec > INT_MAX) return INT_MAX * SECOND;
    int64_t left = (deadline->tv_sec - now.tv_sec) * SECOND + deadline->tv_nsec - now.tv_nsec;
    return left > 0 ? left : 0;
}

/* 0, ETIMEDOUT, or EDEADLK if the wait would never end. */
static int wait_for_change(volatile int *value, clockid_t clock, const struct timespec *deadline) {
    for (int before = *value;;) {
        uint64_t nap = Brinebox_RunBackground ? Brinebox_RunBackground() : FOREVER;
        if (*value != before) return 0;
        uint64_t left = deadline ? time_until(clock, deadline) : FOREVER;
        if (left == 0) return ETIMEDOUT;
        if (left < nap) nap = left;
        if (nap == FOREVER) return EDEADLK;
        nanosleep(&(struct timespec){nap / SECOND, nap % SECOND}, NULL);
    }
}

#define COUNT(semaphore) (semaphore)->__val[0]

FILL_IN int sem_init(sem_t *semaphore, int, unsigned count) {
    if (count > INT_MAX) return fail_with(EINVAL);
    COUNT(semaphore) = count;
    return 0;
}

FILL_IN int sem_destroy(sem_t *) { return 0; }

FILL_IN int sem_getvalue(sem_t *semaphore, int *count) {
    *count = COUNT(semaphore);
    return 0;
}

FILL_IN int sem_post(sem_t *semaphore) {
    if (COUNT(semaphore) == INT_MAX) return fail_with(EOVERFLOW);
    COUNT(semaphore)++;
    return 0;
}

FILL_IN int sem_trywait(sem_t *semaphore) {
    if (COUNT(semaphore) == 0) return fail_with(EAGAIN);
    COUNT(semaphore)--;
    return 0;
}

FILL_IN int sem_timedwait(sem_t *semaphore, const struct timespec *deadline) {
    int error = COUNT(semaphore) ? 0 : wait_for_change(&COUNT(semaphore), CLOCK_REALTIME, deadline);
    return error ? fail_with(error) : sem_trywait(semaphore);
}

FILL_IN int sem_wait(sem_t *semaphore) { return sem_timedwait(semaphore, NULL); }

#define SIGNALS(condition) (condition)->__u.__vi[0]
#define IS_MONOTONIC(condition) (condition)->__u.__i[1]

FILL_IN int pthread_cond_init(pthread_cond_t *condition, const pthread_condattr_t *attributes) {
    SIGNALS(condition) = 0;
    /* wasi-libc's pthread_condattr_getclock gives nothing. */
    IS_MONOTONIC(condition) = attributes && (attributes->__attr & INT_MAX) == __WASI_CLOCKID_MONOTONIC;
    return 0;
}

FILL_IN int pthread_cond_signal(pthread_cond_t *condition) {
    SIGNALS(condition) = (unsigned)SIGNALS(condition) + 1;
    return 0;
}

FILL_IN int pthread_cond_broadcast(pthread_cond_t *condition) { return pthread_cond_signal(condition); }

FILL_IN int pthread_cond_timedwait(pthread_cond_t *condition, pthread_mutex_t *mutex,
                                   const struct timespec *deadline) {
    int error = pthread_mutex_unlock(mutex);
    if (error) return error;
    error = wait_for_change(&SIGNALS(condition), IS_MONOTONIC(condition) ? CLOCK_MONOTONIC : CLOCK_REALTIME, deadline);
    pthread_mutex_lock(mutex);
    return error;
}

/* Games do not check this for errors, and would spin. */
FILL_IN int pthread_cond_wait(pthread_cond_t *condition, pthread_mutex_t *mutex) {
    int error = pthread_cond_timedwait(condition, mutex, NULL);
    if (error != EDEADLK) return error;
    fputs("waiting for another thread, and there is none: link this game with -pthread\n", stderr);
    abort();
}

#endif
