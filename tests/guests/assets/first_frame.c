/* Reads the files that are its arguments, shows one frame, and stays until its input ends. */
#include <brinebox.h>
#include <stdio.h>

int main(int argc, char **argv) {
    static char buffer[1 << 16];
    for (int i = 1; i < argc; i++) {
        FILE *file = fopen(argv[i], "rb");
        while (file && fread(buffer, 1, sizeof buffer, file)) {}
        if (!file || ferror(file)) return 1;
        fclose(file);
    }
    bb_surface surface;
    bb_frame frame = {.pixels = buffer, .width = 1, .height = 1};
    if (bb_surface_open(&(bb_surface_desc){0}, &surface) || bb_surface_present(surface, &frame)) return 2;
    puts("shown");
    fflush(stdout);
    while (getchar() != EOF) {}
}
