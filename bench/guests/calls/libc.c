/* The calls that a native game has too. It works in the current folder, which has `asset.bin`. */
#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "case.h"

char megabytes[10 << 20];

static int save(const char *name, const char *mode, size_t size) {
    FILE *file = fopen(name, mode);
    return !file || fwrite(megabytes, 1, size, file) != size || fclose(file);
}

static int list(const char *name, int count) {
    DIR *folder = opendir(name);
    while (folder && readdir(folder)) count--;
    return !folder || closedir(folder) || count > 0;
}

static void time_listing(const char *name, int count) {
    char path[64];
    mkdir(name, 0777);
    for (int number = 0; number < count; number++) {
        snprintf(path, sizeof path, "%s/%d", name, number);
        mkdir(path, 0777);
    }
    TIME_CALL(name, list(name, count));
}

static int print_line(void) {
    return puts("a line of the game's log") < 0 || fflush(stdout);
}

void time_libc(void) {
    struct timespec now;
    struct stat status;
    struct tm date;
    TIME_CALL("clock_gettime", clock_gettime(CLOCK_MONOTONIC, &now));
    TIME_CALL("localtime", !localtime_r(&(time_t){1700000000 + step}, &date));
    TIME_CALL("getentropy", getentropy(megabytes, 32));
    TIME_CALL("usleep_1_ms", usleep(1000));
    TIME_CALL("stat_an_asset", stat("asset.bin", &status));
    TIME_CALL("stat_a_missing_file", !stat("missing.bin", &status));

    int log = open("log", O_WRONLY | O_CREAT | O_TRUNC, 0666);
    TIME_CALL("write_100_bytes", write(log, megabytes, 100) != 100);
    TIME_CALL("lseek", lseek(log, step & 1, SEEK_SET) < 0);
    TIME_CALL("write_and_fsync", write(log, megabytes, 100) != 100 || fsync(log));
    TIME_CALL("dup_and_close", close(dup(log)));
    TIME_CALL("flock", flock(log, step & 1 ? LOCK_UN : LOCK_EX));
    close(log);

    TIME_CALL("save_4_KiB", save("small", "w", 4096));
    TIME_CALL("save_1_MiB", save("medium", "w", 1 << 20));
    TIME_CALL("save_10_MiB", save("large", "w", 10 << 20));
    TIME_CALL("change_a_byte_of_1_MiB", save("medium", "r+", 1));
    TIME_CALL("change_a_byte_of_10_MiB", save("large", "r+", 1));
    TIME_CALL("append_to_10_MiB", save("large", "a", 100));
    TIME_CALL("rename", step & 1 ? rename("other", "small") : rename("small", "other"));
    TIME_CALL("save_and_unlink", save("brief", "w", 100) || unlink("brief"));
    TIME_CALL("mkdir_and_rmdir", mkdir("empty", 0777) || rmdir("empty"));
    time_listing("list_100_names", 100);
    time_listing("list_1000_names", 1000);
    /* Last, as whoever reads the lines stays busy for a while. */
    TIME_CALL("puts_and_fflush", print_line());
}
