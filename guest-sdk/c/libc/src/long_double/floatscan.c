#include "renamed.h"

#include "internal/floatscan.c"
