/* Processor time, for which the time since the start stands in. */
#include <sys/resource.h>
#include <sys/times.h>
#include <time.h>
#include <unistd.h>

#include "fill_in.h"

static struct timespec since_start(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now;
}

FILL_IN clock_t times(struct tms *used) {
    struct timespec now = since_start();
    long rate = sysconf(_SC_CLK_TCK);
    clock_t ticks = now.tv_sec * rate + now.tv_nsec / (1000000000 / rate);
    if (used) *used = (struct tms){.tms_utime = ticks};
    return ticks;
}

FILL_IN int getrusage(int who, struct rusage *used) {
    if (who != RUSAGE_SELF && who != RUSAGE_CHILDREN) return fail_with(EINVAL);
    struct timespec now = who == RUSAGE_SELF ? since_start() : (struct timespec){};
    *used = (struct rusage){.ru_utime = {now.tv_sec, now.tv_nsec / 1000}};
    return 0;
}
