/* A module cannot see its own calls. The player prints them when it crashes. */
#include <execinfo.h>
#include <stdlib.h>

#include "fill_in.h"

FILL_IN int backtrace(void **, int) { return 0; }
FILL_IN char **backtrace_symbols(void *const *, int) { return calloc(1, sizeof(char *)); }
FILL_IN void backtrace_symbols_fd(void *const *, int, int) {}
