/* What lets code written for threads link into any game. */
#include <limits.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdio.h>
#include <time.h>

#include "fill_in.h"

FILL_IN int pthread_cancel(pthread_t) { return ENOSYS; }
FILL_IN int pthread_setname_np(pthread_t, const char *) { return ENOSYS; }

#ifdef _REENTRANT

/* For libraries that are compiled once for both kinds of game. */
const bool __brinebox_has_threads = true;

#else

const bool __brinebox_has_threads = false;

FILL_IN void flockfile(FILE *) {}
FILL_IN int ftrylockfile(FILE *) { return 0; }
FILL_IN void funlockfile(FILE *) {}

/* With one thread, nothing can post to a semaphore during a wait. */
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

FILL_IN int sem_wait(sem_t *semaphore) { return sem_trywait(semaphore) ? fail_with(EDEADLK) : 0; }

FILL_IN int sem_timedwait(sem_t *semaphore, const struct timespec *deadline) {
    if (sem_trywait(semaphore) == 0) return 0;
    int error = clock_nanosleep(CLOCK_REALTIME, TIMER_ABSTIME, deadline, NULL);
    return fail_with(error ? error : ETIMEDOUT);
}

#endif
