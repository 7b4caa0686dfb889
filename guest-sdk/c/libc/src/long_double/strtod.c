#include "renamed.h"

#include "stdlib/strtod.c"
