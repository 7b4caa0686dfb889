/* A game is not told where it is played: local time is UTC. */
#include <time.h>

#include "fill_in.h"

FILL_IN char *tzname[2] = {"UTC", "UTC"};
FILL_IN long timezone;
FILL_IN int daylight;

FILL_IN void tzset(void) {}
