/* Limits and priorities are for the person playing to set. */
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/time.h>

#include "fill_in.h"

FILL_IN int getrlimit(int, struct rlimit *) { return fail_with(ENOSYS); }
FILL_IN int setrlimit(int, const struct rlimit *) { return fail_with(ENOSYS); }
FILL_IN int getpriority(int, id_t) { return fail_with(ENOSYS); }
FILL_IN int setpriority(int, id_t, int) { return fail_with(ENOSYS); }
FILL_IN int getitimer(int, struct itimerval *) { return fail_with(ENOSYS); }
FILL_IN int setitimer(int, const struct itimerval *, struct itimerval *) { return fail_with(ENOSYS); }
FILL_IN int prctl(int, ...) { return fail_with(EINVAL); }
