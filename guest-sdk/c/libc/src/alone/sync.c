#include <unistd.h>

#include "../fill_in.h"

/* A save is durable once it is closed. */
FILL_IN void sync(void) {}
