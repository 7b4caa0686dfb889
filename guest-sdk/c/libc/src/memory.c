#include <stdlib.h>
#include <sys/mman.h>

#include "fill_in.h"

FILL_IN void *memalign(size_t alignment, size_t size) { return aligned_alloc(alignment, size); }

/* Advice may be ignored, but MADV_DONTNEED promises zeroes. */
FILL_IN int madvise(void *, size_t, int advice) {
    return advice == MADV_DONTNEED ? fail_with(ENOSYS) : 0;
}
