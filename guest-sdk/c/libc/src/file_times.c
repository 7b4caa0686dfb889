#include <sys/stat.h>
#include <sys/time.h>

#include "fill_in.h"

FILL_IN int futimes(int descriptor, const struct timeval times[2]) {
    struct timespec precise[2];
    for (int i = 0; times && i < 2; i++) TIMEVAL_TO_TIMESPEC(&times[i], &precise[i]);
    return futimens(descriptor, times ? precise : 0);
}
