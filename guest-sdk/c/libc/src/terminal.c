/* The terminal belongs to the person playing: a game cannot change its modes. */
#include <termios.h>
#include <unistd.h>

#include "fill_in.h"

FILL_IN int tcgetattr(int, struct termios *) { return fail_with(ENOTTY); }
FILL_IN int tcsetattr(int, int, const struct termios *) { return fail_with(ENOTTY); }
FILL_IN int tcflush(int, int) { return fail_with(ENOTTY); }
FILL_IN int tcdrain(int) { return fail_with(ENOTTY); }

FILL_IN char *ttyname(int) {
    errno = ENOTTY;
    return NULL;
}
