#ifndef PLATFORM_H
#define PLATFORM_H

#include <brinebox.h>

extern bb_surface surface;

/* Ends the game if an SDK call failed. */
void require(int error, const char *what);

#endif
