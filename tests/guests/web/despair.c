/* Shows a frame, says why it cannot go on, and exits with 3 or, with an argument, aborts. */
#include <brinebox.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    static uint32_t pixel;
    bb_surface surface;
    bb_surface_open(&(bb_surface_desc){0}, &surface);
    bb_surface_present(surface, &(bb_frame){&pixel, 1, 1});
    fputs("<i>level 9</i> has no exit\n", stderr);
    if (argc > 1) abort();
    return 3;
}
