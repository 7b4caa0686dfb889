#include "jversion.h.in"
