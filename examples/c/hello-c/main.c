/* Reads an asset, and counts its runs in a save. Only the error message and the prefetch need the SDK. */
#include <brinebox.h>
#include <stdio.h>
#include <stdlib.h>

static int print_asset(const char *path) {
    char *text;
    size_t size;
    bb_error error;
    if (bb_read_file(path, &text, &size, &error)) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    fputs(text, stdout);
    free(text);
    return 0;
}

int main(void) {
    bb_prefetch("assets/farewell.txt");
    if (print_asset("assets/greeting.txt")) return 1;

    int runs = 0;
    FILE *save = fopen("/home/runs.txt", "r");
    if (save) {
        if (fscanf(save, "%d", &runs) != 1) runs = 0;
        fclose(save);
    }
    printf("This is run %d.\n", ++runs);
    save = fopen("/home/runs.txt", "w");
    if (!save || fprintf(save, "%d\n", runs) < 0 || fclose(save)) {
        perror("cannot save");
        return 1;
    }
    return print_asset("assets/farewell.txt");
}
