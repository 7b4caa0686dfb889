#include <unistd.h>

#include "fill_in.h"

long wasi_libc_sysconf(int) __asm__("sysconf");

FILL_IN long sysconf(int name) { return wasi_libc_sysconf(name); }
