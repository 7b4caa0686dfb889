/* The computer that plays the game. With `brinebox cc`, sysconf and localtime already ask these.
 * Include <brinebox.h> instead. */
#ifndef BRINEBOX_COMPUTER_H
#define BRINEBOX_COMPUTER_H

#include "abi.generated.h"

/* How many threads can run at once. */
static inline uint32_t bb_processors(void) {
    uint32_t count = 1;
    bb_sys_computer_processors(&count);
    return count;
}

/* How a time, in seconds since 1970, is told in a zone such as "Asia/Tokyo", or with null in the
 * player's own. ENOENT if there is no such zone. */
static inline int bb_local_time_at(const char *zone, int64_t seconds, bb_local_time *found) {
    return bb_sys_computer_local_time(zone, zone ? strlen(zone) : 0, seconds, found);
}

#endif
