/* Reports what SDL tells a game, in SDL2 or SDL3. The argument picks what to try. */
#include <assert.h>
#include <stdio.h>
#include <string.h>

#include <SDL.h>

#if SDL_MAJOR_VERSION == 2
#define SDL_EVENT_QUIT SDL_QUIT
#define SDL_EVENT_KEY_DOWN SDL_KEYDOWN
#define SDL_EVENT_TEXT_INPUT SDL_TEXTINPUT
#define SDL_EVENT_MOUSE_BUTTON_DOWN SDL_MOUSEBUTTONDOWN
#define SDL_EVENT_MOUSE_MOTION SDL_MOUSEMOTION
#define SDL_EVENT_MOUSE_WHEEL SDL_MOUSEWHEEL
#define SDL_EVENT_GAMEPAD_ADDED SDL_CONTROLLERDEVICEADDED
#define SDL_EVENT_GAMEPAD_BUTTON_DOWN SDL_CONTROLLERBUTTONDOWN
#define SDL_EVENT_GAMEPAD_AXIS_MOTION SDL_CONTROLLERAXISMOTION
#define SDL_OpenGamepad SDL_GameControllerOpen
#define SDL_CreateCondition SDL_CreateCond
#define SDL_SignalCondition SDL_CondSignal
#define SDL_WaitCondition SDL_CondWait
#define SDL_SignalSemaphore SDL_SemPost
#define SDL_WaitSemaphore SDL_SemWait
#define SDL_WaitSemaphoreTimeout SDL_SemWaitTimeout
#define gdevice cdevice
#define gbutton cbutton
#define gaxis caxis
#define KEY(event) (event).key.keysym.sym
#define SUBSYSTEMS SDL_INIT_EVERYTHING
#define OPEN_WINDOW(flags) SDL_CreateWindow("probe", 0, 0, 320, 200, flags)
#define FULLSCREEN SDL_WINDOW_FULLSCREEN_DESKTOP
#define CAPTURE() SDL_SetRelativeMouseMode(SDL_TRUE)
#define TIMER_PARAMETERS Uint32 interval, void *rings
#else
#define KEY(event) (event).key.key
#define SUBSYSTEMS SDL_INIT_VIDEO | SDL_INIT_AUDIO | SDL_INIT_GAMEPAD
#define OPEN_WINDOW(flags) SDL_CreateWindow("probe", 320, 200, flags)
#define FULLSCREEN SDL_WINDOW_FULLSCREEN
#define CAPTURE() SDL_SetWindowRelativeMouseMode(SDL_GetKeyboardFocus(), true)
#define TIMER_PARAMETERS void *rings, SDL_TimerID, Uint32 interval
#endif

static Uint32 ring_three_times(TIMER_PARAMETERS) { return ++*(_Atomic int *)rings < 3 ? interval : 0; }
static int answer(void *) { return 42; }

static void *mutex, *condition, *semaphore;

static Uint32 wake(TIMER_PARAMETERS) {
    SDL_LockMutex(mutex);
    if (++*(int *)rings == 1) SDL_SignalCondition(condition);
    SDL_UnlockMutex(mutex);
    if (*(int *)rings < 3) return interval;
    SDL_SignalSemaphore(semaphore);
    return 0;
}

static void wait_for_callbacks(void) {
    static int rings;
    mutex = SDL_CreateMutex(), condition = SDL_CreateCondition(), semaphore = SDL_CreateSemaphore(0);
    SDL_WaitSemaphoreTimeout(semaphore, 5);
    SDL_LockMutex(mutex);
    SDL_AddTimer(2, wake, &rings);
    while (rings == 0) SDL_WaitCondition(condition, mutex);
    SDL_UnlockMutex(mutex);
    SDL_WaitSemaphore(semaphore);
    assert(rings == 3);
}

static void services(void) {
    wait_for_callbacks();
    _Atomic int rings = 0, cancelled_rings = 0;
    SDL_AddTimer(2, ring_three_times, &rings);
    assert(SDL_RemoveTimer(SDL_AddTimer(60000, ring_three_times, &cancelled_rings)));
    while (rings < 3) SDL_Delay(1);
    SDL_Delay(10);
    SDL_Delay((Uint32)-1); /* as when a frame is already late */
    printf("rings %d and %d\n", rings, cancelled_rings);

    int result = 0;
    SDL_Thread *thread = SDL_CreateThread(answer, "answer", NULL);
    if (thread) SDL_WaitThread(thread, &result);
    thread ? printf("thread %d\n", result) : puts(SDL_GetError());

    char path[99];
    snprintf(path, sizeof path, "%ssettings", SDL_GetPrefPath("Some Studio", "probe"));
    printf("%s %s %s\n", SDL_GetBasePath(), path, fopen(path, "w") ? "written" : "refused");

    SDL_Window *window = OPEN_WINDOW(0);
    SDL_SetWindowFullscreen(window, FULLSCREEN);
    SDL_Surface *surface = SDL_GetWindowSurface(window);
    printf("fullscreen %d x %d\n", surface->w, surface->h);
    assert(!OPEN_WINDOW(0));
    puts(SDL_GetError());
}

enum { TONE_RATE = 11025 };
static _Atomic int samples_made;

static void make_tone(void *, Uint8 *samples, int count) {
    for (int i = 0; i < count; i++) {
        samples[i] = 128 + 64 * SDL_sin(samples_made++ * 6.283185 * 440 / TONE_RATE);
    }
}

#if SDL_MAJOR_VERSION == 2
static void start_tone(void) {
    SDL_AudioSpec format = {TONE_RATE, AUDIO_U8, 1, .samples = 300, .callback = make_tone};
    assert(SDL_OpenAudio(&format, NULL) == 0);
    SDL_LockAudio();
    SDL_PauseAudio(0);
    SDL_Delay(150);
    assert(samples_made == 0);
    SDL_UnlockAudio();
}
#else
static void feed(void *, SDL_AudioStream *stream, int wanted, int) {
    for (Uint8 samples[64]; wanted > 0; wanted -= sizeof samples) {
        make_tone(NULL, samples, sizeof samples);
        SDL_PutAudioStreamData(stream, samples, sizeof samples);
    }
}

static void start_tone(void) {
    SDL_AudioSpec format = {SDL_AUDIO_U8, 1, TONE_RATE};
    SDL_AudioDeviceID device = SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK;
    assert(SDL_ResumeAudioStreamDevice(SDL_OpenAudioDeviceStream(device, &format, feed, NULL)));
}
#endif

/* Half a second of 440 Hz, in a format that the player does not take. */
static void tone(void) {
    start_tone();
    while (samples_made < TONE_RATE / 2) SDL_Delay(200);
}

static void report(const SDL_Event *event) {
    switch (event->type) {
    case SDL_EVENT_KEY_DOWN:
        if (KEY(*event) == SDLK_TAB) CAPTURE();
        printf("key %s\n", SDL_GetKeyName(KEY(*event)));
        break;
    case SDL_EVENT_TEXT_INPUT:
        printf("text %s\n", event->text.text);
        break;
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
        printf("button %d at %d,%d\n", event->button.button, (int)event->button.x,
               (int)event->button.y);
        break;
    case SDL_EVENT_MOUSE_MOTION:
        printf("moved by %d\n", (int)event->motion.xrel);
        break;
    case SDL_EVENT_MOUSE_WHEEL:
        printf("wheel %d\n", (int)event->wheel.y);
        break;
    case SDL_EVENT_GAMEPAD_ADDED:
        printf("gamepad %s\n", SDL_OpenGamepad(event->gdevice.which) ? "opened" : SDL_GetError());
        break;
    case SDL_EVENT_GAMEPAD_BUTTON_DOWN:
        printf("gamepad button %d\n", event->gbutton.button);
        break;
    case SDL_EVENT_GAMEPAD_AXIS_MOTION:
        if (event->gaxis.value == 0) break;
        printf("gamepad axis %d at %d\n", event->gaxis.axis, event->gaxis.value);
        break;
    }
}

static void input(void) {
    SDL_Window *window = OPEN_WINDOW(0);
#if SDL_MAJOR_VERSION == 2
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED);
#else
    SDL_Renderer *renderer = SDL_CreateRenderer(window, NULL);
    SDL_StartTextInput(window);
#endif
    assert(renderer);
    SDL_SetRenderDrawColor(renderer, 200, 100, 50, 255);
    SDL_RenderClear(renderer);
    SDL_RenderPresent(renderer);
    puts("ready");
    for (SDL_Event event; SDL_WaitEvent(&event) && event.type != SDL_EVENT_QUIT;) report(&event);
    puts("quit");
}

int main(int, char **arguments) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    SDL_Init(SUBSYSTEMS);
    assert(SDL_WasInit(SDL_INIT_VIDEO | SDL_INIT_AUDIO) == (SDL_INIT_VIDEO | SDL_INIT_AUDIO));
    if (strcmp(arguments[1], "input") == 0) input();
    if (strcmp(arguments[1], "services") == 0) services();
    if (strcmp(arguments[1], "tone") == 0) tone();
    SDL_Quit();
}
