/* Calls functions through pointers of other types, as old games do. */
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

#pragma clang diagnostic ignored "-Wcast-function-type-mismatch"

static jmp_buf way_out;

static int takes_none(void) { return 7; }
static void takes_two(int first, int second) { printf("%d %d\n", first, second); }
static double scales(double value, float factor, long long more) { return value * factor + more; }
static void jumps(int code) { longjmp(way_out, code); }
static int compares(const int *left, const int *right) { return *left - *right; }

static void crashes(void) {
    __builtin_trap();
}

int main(int count, char **arguments) {
    (void)arguments;
    int (*volatile with_extra)(int, double) = (int (*)(int, double))takes_none;
    int (*volatile with_too_few)(int) = (int (*)(int))takes_two;
    double (*volatile exact)(double, float, long long) = scales;
    void (*volatile jumper)(int, int) = (void (*)(int, int))jumps;
    void (*volatile crasher)(int) = (void (*)(int))crashes;

    printf("%d\n", with_extra(1, 2.0));
    with_too_few(-5);
    printf("%.1f\n", exact(1.5, -3.0f, 1LL << 40));
    if (!setjmp(way_out)) jumper(1, 2);

    int numbers[] = {3, 1, 2};
    qsort(numbers, 3, sizeof *numbers, (int (*)(const void *, const void *))compares);
    printf("%d %d %d\n", numbers[0], numbers[1], numbers[2]);
    if (count > 1) crasher(0);
}
