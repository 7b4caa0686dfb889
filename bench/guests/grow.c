/* Grows its memory to 2 GiB a page at a time, and reports the seconds of each half. It writes nothing
 * there, so only a copy would make the pages resident. */
#include "stopwatch.h"

#define PAGES 32768

static double grow_to(unsigned long pages) {
    double start = seconds();
    while (__builtin_wasm_memory_size(0) < pages) {
        check(__builtin_wasm_memory_grow(0, 1) != (unsigned long)-1, "grow");
    }
    return seconds() - start;
}

int main(void) {
    /* Also has stdio allocate while it still can. */
    report("pages", PAGES);
    report("first", grow_to(PAGES / 2));
    report("second", grow_to(PAGES));
}
