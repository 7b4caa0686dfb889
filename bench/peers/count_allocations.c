/* Preloaded into the player, it reports how often the game's thread has allocated. Needs glibc. */
#include <errno.h>
#include <string.h>
#include <sys/prctl.h>

#include "../guests/stopwatch.h"

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *old, size_t size);
void *__libc_memalign(size_t alignment, size_t size);

static _Atomic long allocations;

static void *counted(void *block) {
    char thread[16];
    if (!prctl(PR_GET_NAME, thread) && !strcmp(thread, "game")) allocations++;
    return block;
}

void *malloc(size_t size) { return counted(__libc_malloc(size)); }
void *calloc(size_t count, size_t size) { return counted(__libc_calloc(count, size)); }
void *realloc(void *old, size_t size) { return counted(__libc_realloc(old, size)); }

int posix_memalign(void **block, size_t alignment, size_t size) {
    return (*block = counted(__libc_memalign(alignment, size))) ? 0 : ENOMEM;
}

__attribute__((destructor)) static void report_allocations(void) {
    report("allocations", allocations);
}
