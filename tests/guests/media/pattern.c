/* Shows a picture of 40 x 30 whose red is 6x, green 8y and blue 200, until told to quit.
 * Arguments: rgba or bgra; the stride; optionally "smooth". */
#include <assert.h>
#include <brinebox.h>
#include <stdlib.h>

enum { WIDTH = 40, HEIGHT = 30 };

int main(int argc, char **argv) {
    bool bgra = !strcmp(argv[1], "bgra");
    int stride = atoi(argv[2]), step = stride ? stride : WIDTH * 4;
    static uint8_t memory[65536];
    uint8_t *top = memory + sizeof memory / 2 + 1;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            uint8_t pixel[4] = {bgra ? 200 : 6 * x, 8 * y, bgra ? 6 * x : 200, x * y};
            memcpy(top + y * step + 4 * x, pixel, 4);
        }
    }
    bb_surface_desc desc = {WIDTH, HEIGHT, argc > 3 ? BB_SCALING_SMOOTH : 0, 25, "Pattern\033[2J é"};
    bb_surface surface;
    assert(!bb_surface_open(&desc, &surface));
    bb_frame frame = {top, WIDTH, HEIGHT, stride, bgra ? BB_PIXELS_BGRA : BB_PIXELS_RGBA};
    for (bb_input input = {0}; !input.quit_requested; bb_input_read(&input)) {
        assert(!bb_surface_present(surface, &frame));
    }
}
