/* Uses of the stack that Linux's 8 MiB allow. */
#include <setjmp.h>

static _Thread_local jmp_buf way_out;
static volatile int opaque;

__attribute__((noinline)) static double descend(long long depth, bool escapes);

__attribute__((noinline)) static double pause_then_descend(long long depth, bool escapes) {
    if (depth == 1 && escapes) longjmp(way_out, 1);
    /* A call of the player's, at the very bottom. */
    if (depth == 1) assert(fflush(stdout) == 0 && !fopen("absent", "r"));
    return descend(depth - 1, escapes) + opaque;
}

static double descend(long long depth, bool escapes) {
    return depth ? pause_then_descend(depth, escapes) + 0.5 : 0;
}

static void recursion(void) {
    if (!setjmp(way_out)) descend(60000, true), abort();
    assert(descend(60000, false) == 30000);
}

static void large_array(void) {
    volatile char pixels[7 << 20];
    for (size_t i = 0; i < sizeof pixels; i += 4096) pixels[i] = 1;
    assert(pixels[0] == 1);
}
