/* doomgeneric's platform layer for Brinebox: start-up, video and time. Doom reads its data and writes
 * its saved games with stdio, which needs nothing from us. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "doomgeneric.h"
#include "i_sound.h"
#include "i_system.h"
#include "i_timer.h"
#include "m_argv.h"
#include "platform.h"

bb_surface surface;
static uint32_t milliseconds_not_slept;

void require(int error, const char *what) {
    if (error) {
        fprintf(stderr, "cannot %s: %s\n", what, strerror(error));
        exit(EXIT_FAILURE);
    }
}

static void leave(void) {
    exit(EXIT_SUCCESS);
}

void DG_Init(void) {
    bb_surface_desc desc = {
        .width = DOOMGENERIC_RESX,
        .height = DOOMGENERIC_RESY,
        .frames_per_second = M_ParmExists("-timedemo") ? BB_UNPACED : TICRATE,
    };
    require(bb_surface_open(&desc, &surface), "open the window");
    /* doomgeneric's I_Quit runs these, last to first, and would then carry on. */
    I_AtExit(leave, false);
}

void DG_DrawFrame(void) {
    bb_frame frame = {
        .pixels = DG_ScreenBuffer,
        .width = DOOMGENERIC_RESX,
        .height = DOOMGENERIC_RESY,
        .format = BB_PIXELS_BGRA,
    };
    /* Doom itself does not while the screen melts. */
    I_UpdateSound();
    require(bb_surface_present(surface, &frame), "show a frame");
}

/* Presenting already keeps to the tic rate. Doom sleeps only when its tics are out of step with our
 * frames, so move its clock into step instead. */
void DG_SleepMs(uint32_t milliseconds) {
    milliseconds_not_slept += milliseconds;
}

uint32_t DG_GetTicksMs(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000 + milliseconds_not_slept;
}

void DG_SetWindowTitle(const char *title) {
    bb_surface_set_title(surface, title);
}

int main(int argc, char **argv) {
    doomgeneric_Create(argc, argv);
    for (;;) doomgeneric_Tick();
}
