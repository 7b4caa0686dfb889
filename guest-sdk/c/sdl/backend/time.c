/* Clocks and delays. */
#include "backend.h"

#include <time.h>

uint64_t Brinebox_Now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * SECOND + now.tv_nsec;
}

uint64_t Brinebox_RunBackground(void) {
    static bool running; /* a callback may itself delay */
    if (__brinebox_has_threads || running) return BB_FOREVER;
    running = true;
    uint64_t timers = Brinebox_RunTimers(), audio = Brinebox_FeedAudio();
    running = false;
    return SDL_min(timers, audio);
}

static void delay(uint64_t duration) {
    /* Games wait for `due - SDL_GetTicks()`, which wraps to weeks if the clock has just passed. */
    if (duration / BB_MILLISECONDS(1) >> 31 == 1) duration = 0;
    uint64_t start = Brinebox_Now(), passed;
    do {
        uint64_t quiet = Brinebox_RunBackground();
        passed = Brinebox_Now() - start;
        uint64_t nap = passed < duration ? SDL_min(duration - passed, quiet) : 0;
        nanosleep(&(struct timespec){nap / SECOND, nap % SECOND}, NULL);
        passed += nap;
    } while (passed < duration);
}

Uint64 SDL_GetPerformanceCounter(void) { return Brinebox_Now(); }
Uint64 SDL_GetPerformanceFrequency(void) { return SECOND; }

#if IS_SDL3

void SDL_SYS_DelayNS(Uint64 duration) { delay(duration); }

#else

static bool ticking;
static uint64_t first_tick;

void SDL_TicksInit(void) {
    if (ticking) return;
    first_tick = Brinebox_Now();
    ticking = true;
}

Uint64 SDL_GetTicks64(void) {
    SDL_TicksInit();
    return (Brinebox_Now() - first_tick) / BB_MILLISECONDS(1);
}

void SDL_TicksQuit(void) { ticking = false; }
void SDL_Delay(Uint32 milliseconds) { delay(BB_MILLISECONDS(milliseconds)); }

#endif
