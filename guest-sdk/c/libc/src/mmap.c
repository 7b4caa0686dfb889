/* wasi-libc's mmap, which reads a copy of the file, less the case in which it would lose writes. */
#define mmap map_a_copy
#include "libc-bottom-half/mman/mman.c"
#undef mmap

#include "fill_in.h"

FILL_IN void *mmap(void *address, size_t size, int access, int flags, int descriptor, off_t offset) {
    if (access & PROT_WRITE && flags & MAP_SHARED && !(flags & MAP_ANONYMOUS)) {
        errno = ENODEV;
        return MAP_FAILED;
    }
    return map_a_copy(address, size, access, flags, descriptor, offset);
}
