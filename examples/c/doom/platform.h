#ifndef PLATFORM_H
#define PLATFORM_H

#include <brinebox.h>

/* Ends the game if an SDK call failed. */
void require(int error, const char *what);

/* Once a frame: gives Doom the mouse, the sticks and W, A, S and D. */
void post_analogue_input(bb_surface surface);

#endif
