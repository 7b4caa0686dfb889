#include <brinebox/computer.h>
#include <sys/sysinfo.h>
#include <unistd.h>

#include "fill_in.h"

long wasi_libc_sysconf(int) __asm__("sysconf");

FILL_IN int get_nprocs(void) {
#ifdef _REENTRANT
    return bb_processors();
#else
    return 1;
#endif
}

FILL_IN int get_nprocs_conf(void) { return get_nprocs(); }

FILL_IN long sysconf(int name) {
    bool counts_processors = name == _SC_NPROCESSORS_ONLN || name == _SC_NPROCESSORS_CONF;
    return counts_processors ? get_nprocs() : wasi_libc_sysconf(name);
}
