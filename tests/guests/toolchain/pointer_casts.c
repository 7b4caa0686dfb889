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

static void many_types(void);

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
    many_types();
    if (takes_none == (int (*)(void))with_extra) puts("same");
}

/* More types than get a table of their own, each called rightly, then with a float too few. */
#define CHECK(name, type, parameters, ...)                                        \
    static type name parameters { return first + 1; }                             \
    static type name##_other(type first, float absent) { return first + absent; } \
    static void check_##name(void) {                                              \
        type(*volatile call) parameters = name;                                   \
        if (call(__VA_ARGS__) != 4) abort();                                      \
        call = (type(*) parameters)name##_other;                                  \
        if (call(__VA_ARGS__) != 3) abort();                                      \
    }
#define CHECKS(name, type)                                          \
    CHECK(name##1, type, (type first), 3)                           \
    CHECK(name##2, type, (type first, int), 3, 9)                   \
    CHECK(name##3, type, (type first, long long), 3, 9)             \
    CHECK(name##4, type, (type first, int, long long), 3, 9, 9)     \
    CHECK(name##5, type, (type first, long long, int), 3, 9, 9)     \
    CHECK(name##6, type, (type first, long long, long long), 3, 9, 9)
#define RUN(name) check_##name##1(), check_##name##2(), check_##name##3(), check_##name##4(), check_##name##5(), check_##name##6()

#pragma clang diagnostic ignored "-Wc23-extensions"
CHECKS(narrow, int)
CHECKS(wide, long long)
CHECKS(single, float)
CHECKS(twice, double)

static void many_types(void) { RUN(narrow), RUN(wide), RUN(single), RUN(twice); }
