/* A program whose arguments name the cases to run. Each asserts what Linux does. */
#include <assert.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct named_case {
    const char *name;
    void (*run)(void);
};

#define CASE(name) {#name, name}
#define CASES(...)                                                                  \
    int main(int count, char **names) {                                             \
        static const struct named_case cases[] = {__VA_ARGS__};                     \
        for (int i = 1; i < count; i++) {                                           \
            for (size_t j = 0; j < sizeof cases / sizeof *cases; j++) {             \
                if (strcmp(names[i], cases[j].name) != 0) continue;                 \
                cases[j].run();                                                     \
                printf("%s\n", names[i]);                                           \
            }                                                                       \
        }                                                                           \
    }

static inline void put(const char *path, const char *text) {
    FILE *file = fopen(path, "w");
    assert(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

static inline bool holds(const char *path, const char *text) {
    char found[64] = "";
    FILE *file = fopen(path, "r");
    if (!file) return false;
    fread(found, 1, sizeof found - 1, file);
    return fclose(file) == 0 && strcmp(found, text) == 0;
}
