/* SDL_AddTimer. With threads, SDL's own code does the work; without, the list here does. */
#include "backend.h"

#include "timer/SDL_timer_c.h"

#define SDL_AddTimer SDL_AddTimer_threaded
#define SDL_AddTimerNS SDL_AddTimerNS_threaded
#define SDL_RemoveTimer SDL_RemoveTimer_threaded
#define SDL_TimerInit SDL_TimerInit_threaded
#define SDL_TimerQuit SDL_TimerQuit_threaded
#define SDL_QuitTimers SDL_QuitTimers_threaded
Flag SDL_RemoveTimer(SDL_TimerID id);
void SDL_QuitTimers(void);
void SDL_TimerQuit(void);
#include "timer/SDL_timer.c"
#undef SDL_AddTimer
#undef SDL_AddTimerNS
#undef SDL_RemoveTimer
#undef SDL_TimerInit
#undef SDL_TimerQuit
#undef SDL_QuitTimers

typedef struct Timer {
    struct Timer *next;
    SDL_TimerID id;
    SDL_TimerCallback callback;
#if IS_SDL3
    SDL_NSTimerCallback precise_callback;
#endif
    void *user;
    uint64_t interval, due;
} Timer;

static Timer *timers;

/* The pointer to the timer, or the null one that ends the list. */
static Timer **find(SDL_TimerID id) {
    Timer **link = &timers;
    while (*link && (*link)->id != id) link = &(*link)->next;
    return link;
}

static SDL_TimerID add(Timer timer) {
    static SDL_TimerID last_id;
    Timer *added = SDL_malloc(sizeof *added);
    if (!added) {
        SDL_OutOfMemory();
        return 0;
    }
    *added = timer;
    added->id = ++last_id;
    added->due = Brinebox_Now() + timer.interval;
    *find(0) = added;
    return added->id;
}

SDL_TimerID SDL_AddTimer(Uint32 interval, SDL_TimerCallback callback, void *user) {
    if (__brinebox_has_threads || !callback) return SDL_AddTimer_threaded(interval, callback, user);
    return add((Timer){.callback = callback, .user = user, .interval = BB_MILLISECONDS(interval)});
}

Flag SDL_RemoveTimer(SDL_TimerID id) {
    if (__brinebox_has_threads) return SDL_RemoveTimer_threaded(id);
    Timer **link = find(id), *timer = *link;
    if (timer) *link = timer->next;
    SDL_free(timer);
    return timer != NULL;
}

static void remove_all(void) {
    while (timers) SDL_RemoveTimer(timers->id);
}

#if IS_SDL3

SDL_TimerID SDL_AddTimerNS(Uint64 interval, SDL_NSTimerCallback callback, void *user) {
    if (__brinebox_has_threads || !callback) return SDL_AddTimerNS_threaded(interval, callback, user);
    return add((Timer){.precise_callback = callback, .user = user, .interval = interval});
}

void SDL_QuitTimers(void) { __brinebox_has_threads ? SDL_QuitTimers_threaded() : remove_all(); }

static uint64_t ring(Timer timer) {
    if (timer.precise_callback) return timer.precise_callback(timer.user, timer.id, timer.interval);
    return BB_MILLISECONDS(timer.callback(timer.user, timer.id, timer.interval / BB_MILLISECONDS(1)));
}

#else

int SDL_TimerInit(void) { return __brinebox_has_threads ? SDL_TimerInit_threaded() : 0; }
void SDL_TimerQuit(void) { __brinebox_has_threads ? SDL_TimerQuit_threaded() : remove_all(); }

static uint64_t ring(Timer timer) {
    return BB_MILLISECONDS(timer.callback(timer.interval / BB_MILLISECONDS(1), timer.user));
}

#endif

static Timer *earliest(void) {
    Timer *first = timers;
    for (Timer *timer = timers; timer; timer = timer->next) {
        if (timer->due < first->due) first = timer;
    }
    return first;
}

uint64_t Brinebox_RunTimers(void) {
    if (!timers) return BB_FOREVER;
    uint64_t now = Brinebox_Now();
    Timer *timer;
    while ((timer = earliest()) && timer->due <= now) {
        SDL_TimerID id = timer->id;
        uint64_t interval = ring(*timer);
        /* The callback may have removed it. */
        if (!(timer = *find(id))) continue;
        timer->interval = interval;
        /* Lateness is made up for, but rings that were missed are not. */
        timer->due = timer->due + interval > now ? timer->due + interval : now + interval;
        if (!interval) SDL_RemoveTimer(id);
    }
    return timer ? timer->due - now : BB_FOREVER;
}
