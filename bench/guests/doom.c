/* The main function of the Doom example, which with -timedemo also times its frames. The example's
 * own is renamed on the command line. */
#undef main

#include "doomgeneric.h"
#include "m_argv.h"
#include "stopwatch.h"

/* The level loads and the screen melts during the untimed frames. The demo has 1531. */
#define UNTIMED_FRAMES 35
#define TIMED_FRAMES 1450

static int is_timed;

static uint32_t picture_sum(void) {
    uint32_t sum = 0;
    for (int index = 0; index < DOOMGENERIC_RESX * DOOMGENERIC_RESY; index++) {
        sum = sum * 31 + DG_ScreenBuffer[index];
    }
    return sum;
}

static void frame(void) {
    static int frames;
    static double start;
    doomgeneric_Tick();
    if (!is_timed) return;
    if (++frames == UNTIMED_FRAMES) start = seconds();
    if (frames == UNTIMED_FRAMES + TIMED_FRAMES) {
        double elapsed = seconds() - start;
        report("sum", picture_sum());
        report("rate", TIMED_FRAMES / elapsed);
        exit(EXIT_SUCCESS);
    }
}

#ifdef __EMSCRIPTEN__
/* A page's thread may not loop for ever. */
void play_in_page(void (*frame)(void), int is_unpaced);
#endif

int main(int argc, char **argv) {
    doomgeneric_Create(argc, argv);
    is_timed = M_ParmExists("-timedemo");
#ifdef __EMSCRIPTEN__
    play_in_page(frame, is_timed);
#else
    for (;;) frame();
#endif
}
