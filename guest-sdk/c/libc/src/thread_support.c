/* What lets code written for threads link into any game. */
#include <pthread.h>
#include <stdio.h>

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

#endif
