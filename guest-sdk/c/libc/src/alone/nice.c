#include <unistd.h>

#include "../fill_in.h"

FILL_IN int nice(int) { return fail_with(ENOSYS); }
