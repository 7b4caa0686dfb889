#include <unistd.h>

#include "../fill_in.h"

FILL_IN int pipe(int[2]) { return fail_with(ENOSYS); }
