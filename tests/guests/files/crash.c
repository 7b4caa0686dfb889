/* Traps two calls deep. */
#include <stdio.h>

__attribute__((noinline)) static int load_level(volatile int *level) {
    return *level;
}

int main(void) {
    printf("%d\n", load_level((int *)0xfffffff0));
}
