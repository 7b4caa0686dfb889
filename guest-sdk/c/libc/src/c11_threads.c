/* <threads.h>, on POSIX threads, whose types have the same layouts. wasi-libc has a few of the calls. */
#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>
#include <threads.h>

#include "fill_in.h"

#define MUTEX(mutex) ((pthread_mutex_t *)(mutex))
#define CONDITION(condition) ((pthread_cond_t *)(condition))

static int outcome(int error) {
    switch (error) {
    case 0: return thrd_success;
    case EBUSY: return thrd_busy;
    case ETIMEDOUT: return thrd_timedout;
    case EAGAIN:
    case ENOMEM: return thrd_nomem;
    default: return thrd_error;
    }
}

struct start {
    thrd_start_t function;
    void *argument;
};

static void *run(void *allocated) {
    struct start start = *(struct start *)allocated;
    free(allocated);
    return (void *)(intptr_t)start.function(start.argument);
}

FILL_IN int thrd_create(thrd_t *thread, thrd_start_t function, void *argument) {
    struct start *start = malloc(sizeof *start);
    if (!start) return thrd_nomem;
    *start = (struct start){function, argument};
    int error = pthread_create(thread, NULL, run, start);
    if (error) free(start);
    return outcome(error);
}

FILL_IN int thrd_join(thrd_t thread, int *result) {
    void *returned;
    int error = pthread_join(thread, &returned);
    if (!error && result) *result = (intptr_t)returned;
    return outcome(error);
}

FILL_IN void thrd_exit(int result) { pthread_exit((void *)(intptr_t)result); }
FILL_IN void thrd_yield(void) { sched_yield(); }
FILL_IN void call_once(once_flag *flag, void (*function)(void)) { pthread_once(flag, function); }

FILL_IN int mtx_init(mtx_t *mutex, int type) {
    pthread_mutexattr_t attributes;
    pthread_mutexattr_init(&attributes);
    if (type & mtx_recursive) pthread_mutexattr_settype(&attributes, PTHREAD_MUTEX_RECURSIVE);
    return outcome(pthread_mutex_init(MUTEX(mutex), &attributes));
}

FILL_IN void mtx_destroy(mtx_t *mutex) { pthread_mutex_destroy(MUTEX(mutex)); }
FILL_IN int mtx_lock(mtx_t *mutex) { return outcome(pthread_mutex_lock(MUTEX(mutex))); }
FILL_IN int mtx_trylock(mtx_t *mutex) { return outcome(pthread_mutex_trylock(MUTEX(mutex))); }
FILL_IN int mtx_unlock(mtx_t *mutex) { return outcome(pthread_mutex_unlock(MUTEX(mutex))); }

FILL_IN int mtx_timedlock(mtx_t *mutex, const struct timespec *deadline) {
    return outcome(pthread_mutex_timedlock(MUTEX(mutex), deadline));
}

FILL_IN int cnd_init(cnd_t *condition) { return outcome(pthread_cond_init(CONDITION(condition), NULL)); }
FILL_IN void cnd_destroy(cnd_t *condition) { pthread_cond_destroy(CONDITION(condition)); }
FILL_IN int cnd_signal(cnd_t *condition) { return outcome(pthread_cond_signal(CONDITION(condition))); }
FILL_IN int cnd_broadcast(cnd_t *condition) { return outcome(pthread_cond_broadcast(CONDITION(condition))); }

FILL_IN int cnd_wait(cnd_t *condition, mtx_t *mutex) {
    return outcome(pthread_cond_wait(CONDITION(condition), MUTEX(mutex)));
}

FILL_IN int cnd_timedwait(cnd_t *condition, mtx_t *mutex, const struct timespec *deadline) {
    return outcome(pthread_cond_timedwait(CONDITION(condition), MUTEX(mutex), deadline));
}

FILL_IN int tss_create(tss_t *key, tss_dtor_t destroy) { return outcome(pthread_key_create(key, destroy)); }
FILL_IN void tss_delete(tss_t key) { pthread_key_delete(key); }
FILL_IN int tss_set(tss_t key, void *value) { return outcome(pthread_setspecific(key, value)); }
