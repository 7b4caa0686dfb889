#include "renamed.h"

#include "stdlib/wcstod.c"
