/* Prints things that differ from run to run, and changes its save. */
#include <brinebox.h>
#include <sys/stat.h>
#include <time.h>

static int ticks, rang;

static void ring(void *unused) {
    rang = printf("a delayed job ran at tick %d\n", ticks);
}

static void print_file(const char *path) {
    char *text;
    size_t size;
    bb_error error;
    puts(bb_read_file(path, &text, &size, &error) ? error.message : text);
}

int main(int argc, char **argv) {
    struct timespec wall, monotonic;
    clock_gettime(CLOCK_REALTIME, &wall);
    clock_gettime(CLOCK_MONOTONIC, &monotonic);
    printf("%s %s %ld %ld %u\n", argv[argc - 1], getenv("LEVEL"), wall.tv_nsec, monotonic.tv_nsec, arc4random());

    char line[64];
    if (fgets(line, sizeof line, stdin)) fputs(line, stdout);
    for (bb_prefetch("level.txt"); !bb_is_cached("level.txt"); ticks++) usleep(500);
    for (bb_main_post_after(ring, NULL, BB_MILLISECONDS(20)); !rang; ticks++) usleep(500);
    print_file("level.txt");
    print_file("missing.txt");
    print_file("/home/save");

    FILE *save = fopen("/home/save", "a");
    fprintf(save, "%u,", arc4random());
    fclose(save);
    struct stat info;
    stat("/home/save", &info);
    printf("%lld %ld\n", info.st_size, info.st_mtim.tv_nsec);
}
