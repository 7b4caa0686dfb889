/* Prints the type of each event up to the letter q. It never asks for any that came after the
 * first release, unless it is given an argument. */
#include <brinebox.h>

int main(int count, char **arguments) {
    uint32_t locks;
    if (count > 1) bb_input_read_locks(&locks);
    bb_surface surface;
    bb_surface_open(&(bb_surface_desc){0}, &surface);
    for (bb_event event; bb_event_wait(&event, BB_FOREVER);) {
        printf("type %d\n", event.type);
        fflush(stdout);
        if (event.type == BB_EVENT_TEXT && event.character == 'q') return 0;
    }
    return 1;
}
