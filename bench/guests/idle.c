/* Shows a frame, and waits for input until it is told to quit. */
#include <brinebox.h>

#include "stopwatch.h"

int main(void) {
    static uint32_t pixels[200][320];
    bb_surface surface;
    check(!bb_surface_open(&(bb_surface_desc){.width = 320, .height = 200}, &surface), "open");
    bb_frame frame = {.pixels = pixels, .width = 320, .height = 200};
    check(!bb_surface_present(surface, &frame), "present");
    report("waiting", 1);
    for (bb_event event; bb_event_wait(&event, BB_FOREVER) && event.type != BB_EVENT_QUIT;) {}
}
