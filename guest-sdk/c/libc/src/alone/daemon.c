#include <unistd.h>

#include "../fill_in.h"

FILL_IN int daemon(int, int) { return fail_with(ENOSYS); }
