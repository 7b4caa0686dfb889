#include <unistd.h>

#include "../fill_in.h"

/* No signal would ever end the wait. */
FILL_IN int pause(void) { return fail_with(ENOSYS); }
