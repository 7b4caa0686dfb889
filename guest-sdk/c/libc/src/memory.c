#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "fill_in.h"

FILL_IN void *memalign(size_t alignment, size_t size) { return aligned_alloc(alignment, size); }
FILL_IN void *valloc(size_t size) { return aligned_alloc(getpagesize(), size); }

/* Nothing of a game's is known to be paged out. */
FILL_IN int mlock(const void *, size_t) { return 0; }
FILL_IN int munlock(const void *, size_t) { return 0; }
FILL_IN int mlockall(int) { return 0; }
FILL_IN int munlockall(void) { return 0; }
FILL_IN int posix_madvise(void *, size_t, int) { return 0; }

/* Advice may be ignored, but MADV_DONTNEED promises zeroes. */
FILL_IN int madvise(void *, size_t, int advice) {
    return advice == MADV_DONTNEED ? fail_with(ENOSYS) : 0;
}
