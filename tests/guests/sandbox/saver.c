/* Checks what earlier runs left, then saves and reads assets until it is stopped.
 * `saver check` only checks, and
 * with any other argument it reads no asset. Each save holds one generation throughout, or it is torn. */
#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WORDS = 20000, ASSETS = 6 };
static uint32_t words[WORDS];

static uint32_t generation_in(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file && errno == ENOENT) return 0;
    if (!file || fread(words, 4, WORDS, file) != WORDS || fgetc(file) != EOF) printf("TORN %s\n", path), exit(3);
    for (int i = 0; i < WORDS; i++)
        if (words[i] != words[0]) printf("MIXED %s\n", path), exit(3);
    fclose(file);
    return words[0];
}

static int save(const char *path, uint32_t generation) {
    for (int i = 0; i < WORDS; i++) words[i] = generation;
    FILE *file = fopen(path, "wb");
    if (!file) return 0;
    int whole = 1;
    for (int i = 0; i < WORDS; i += 1000) whole &= fwrite(words + i, 4, 1000, file) == 1000;
    return !fclose(file) && whole;
}

/* Word i of asset n is i * 7 + n. Gives the number of words, or -1 for an error. */
static long read_asset(int number) {
    char path[32];
    snprintf(path, sizeof path, "%d.bin", number);
    FILE *file = fopen(path, "rb");
    if (!file) return -1;
    long count = 0;
    for (size_t got; (got = fread(words, 4, WORDS, file));)
        for (size_t i = 0; i < got; i++, count++)
            if (words[i] != count * 7u + number) printf("WRONG %s\n", path), exit(3);
    if (ferror(file)) count = -1;
    fclose(file);
    return count;
}

int main(int argc, char **argv) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    uint32_t rewritten = generation_in("/home/rewritten"), renamed = generation_in("/home/renamed");
    printf("found %u %u\n", rewritten, renamed);
    if (argc > 1) {
        for (int number = 0; number < ASSETS && !strcmp(argv[1], "check"); number++)
            printf("asset %ld\n", read_asset(number));
        return 0;
    }
    /* Only an existing save is staged, so the first comes by a rename. */
    if (!rewritten && !(save("/home/new", 1) && !rename("/home/new", "/home/rewritten"))) return 4;
    for (uint32_t generation = rewritten + 2;; generation++) {
        int saved = save("/home/rewritten", generation) && save("/home/new", generation) && !rename("/home/new", "/home/renamed");
        printf(saved ? "committed %u\n" : "failed %u\n", generation);
        if (generation % 4 == 0) read_asset(generation / 4 % ASSETS);
    }
}
