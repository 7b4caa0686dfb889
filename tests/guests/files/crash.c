/* Traps two calls deep, or calls through a pointer of the wrong type. */
#include <stdio.h>

__attribute__((noinline)) static int load_level(volatile int *level) {
    return *level;
}

int main(int argc, char **argv) {
    void (*volatile mistyped)(double) = (void (*)(double))(void *)load_level;
    if (argc > 1) mistyped(1.0);
    printf("%d\n", load_level((int *)0xfffffff0));
}
