/* Arithmetic on floats never traps in WebAssembly. */
#include <fenv.h>

#include "fill_in.h"

FILL_IN int feenableexcept(int exceptions) { return exceptions ? -1 : 0; }
FILL_IN int fedisableexcept(int) { return 0; }
FILL_IN int fegetexcept(void) { return 0; }
