/* Prints the display's rate, and then the rate of the loop's frames and ticks, again and again. With an
 * argument, frames follow the display. */
#include <brinebox.h>
#include <stdio.h>
#include <time.h>

static int frames, ticks;

static bool tick(void *user, const bb_input *input) { return ++ticks; }

static bb_frame draw(void *user, float blend) {
    static uint32_t pixel;
    static double start;
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    double now = time.tv_sec + time.tv_nsec / 1e9;
    frames++;
    if (now - start >= 1 || !start) {
        bb_monitor monitor;
        bb_monitor_read(&monitor);
        printf("display %.0f\n", monitor.refresh_rate);
        if (start) printf("rate %.0f\nticks %.0f\n", frames / (now - start), ticks / (now - start));
        fflush(stdout);
        start = now, frames = ticks = 0;
    }
    return (bb_frame){&pixel, 1, 1};
}

int main(int argc, char **argv) {
    float rate = argc > 1 ? BB_DISPLAY_RATE : 0;
    return bb_run(&(bb_loop_desc){.surface.frames_per_second = rate, .tick = tick, .draw = draw});
}
