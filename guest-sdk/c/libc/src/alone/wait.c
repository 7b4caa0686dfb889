#include <sys/wait.h>

#include "../fill_in.h"

FILL_IN pid_t wait(int *) { return fail_with(ECHILD); }
