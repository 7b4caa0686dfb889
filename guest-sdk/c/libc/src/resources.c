/* Limits and priorities are for the person playing to set. */
#include <sys/resource.h>
#include <unistd.h>

#include "fill_in.h"

FILL_IN int getrlimit(int, struct rlimit *) { return fail_with(ENOSYS); }
FILL_IN int setrlimit(int, const struct rlimit *) { return fail_with(ENOSYS); }
FILL_IN int getpriority(int, id_t) { return fail_with(ENOSYS); }
FILL_IN int setpriority(int, id_t, int) { return fail_with(ENOSYS); }
FILL_IN int nice(int) { return fail_with(ENOSYS); }
