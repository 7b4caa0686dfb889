/* Under Emscripten, frames go to a canvas. As in Brinebox, each is copied but only the latest before
 * a refresh is drawn. */
#include <brinebox.h>
#include <emscripten.h>

#define WIDTH DOOMGENERIC_RESX
#define HEIGHT DOOMGENERIC_RESY
#define TICS_PER_SECOND 35
#define REFRESH_MILLISECONDS (1000.0 / 60)

static uint32_t screen[WIDTH * HEIGHT];
static void (*next_frame)(void);

EM_JS(void, put_image, (const uint32_t *rgba, int width, int height), {
    const bytes = new Uint8ClampedArray(HEAPU8.buffer, rgba, width * height * 4);
    Module.canvas.getContext("2d", {alpha: false}).putImageData(new ImageData(bytes, width), 0, 0);
})

static void draw(void) {
    for (uint32_t *pixel = screen; pixel < screen + WIDTH * HEIGHT; pixel++) {
        *pixel = __builtin_bswap32(*pixel << 8 | 0xff);
    }
    put_image(screen, WIDTH, HEIGHT);
}

int bb_sys_surface_present(uint32_t surface, const bb_frame *frame) {
    static bool has_drawn;
    memcpy(screen, frame->pixels, sizeof screen);
    if (!has_drawn) draw();
    has_drawn = true;
    return 0;
}

static void one_frame(void) {
    next_frame();
    draw();
}

static void frames_until_refresh(void) {
    double end = emscripten_get_now() + REFRESH_MILLISECONDS;
    do next_frame();
    while (emscripten_get_now() < end);
    draw();
}

void play_in_page(void (*frame)(void), int is_unpaced) {
    next_frame = frame;
    emscripten_set_main_loop(is_unpaced ? frames_until_refresh : one_frame, TICS_PER_SECOND, false);
    if (is_unpaced) emscripten_set_main_loop_timing(EM_TIMING_SETIMMEDIATE, 0);
}
