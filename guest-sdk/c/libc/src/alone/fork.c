#include <unistd.h>

#include "../fill_in.h"

FILL_IN pid_t fork(void) { return fail_with(ENOSYS); }
