/* The Brinebox backend, for SDL2 and SDL3 alike. It is compiled with SDL's unmodified source and
 * uses its internal headers, so it fits only the versions that `brinebox cc` pins. */
#pragma once

#include "SDL_internal.h"

#include <brinebox.h>

#ifdef SDL_PLATFORM_PRIVATE
#define IS_SDL3 1
typedef bool Status;
typedef bool Flag;
#define SUCCESS true
#define FAILURE false
#else
#define IS_SDL3 0
#include "SDL.h"
typedef int Status;
typedef SDL_bool Flag;
#define SUCCESS 0
#define FAILURE (-1)
#endif

struct SDL_VideoDevice;

#define SECOND BB_MILLISECONDS(1000)

/* Whether the game was linked with -pthread. */
extern const bool __brinebox_has_threads;

/* time.c: nanoseconds on a clock that never goes back. */
uint64_t Brinebox_Now(void);

/* Without threads, audio and timers run whenever the game pumps events, presents or waits. Each of
 * these does what is due, and returns the nanoseconds until more is, or BB_FOREVER. */
uint64_t Brinebox_RunBackground(void);
uint64_t Brinebox_RunTimers(void);
uint64_t Brinebox_FeedAudio(void);

/* window.c: the one window, or null, and the surface that shows it. */
extern SDL_Window *Brinebox_Window;
extern bb_surface Brinebox_Surface;
void Brinebox_InstallWindows(struct SDL_VideoDevice *device);
void Brinebox_ConfigureSurface(bool paced);

/* framebuffer.c */
void Brinebox_InstallFramebuffer(struct SDL_VideoDevice *device);

/* mouse.c */
void Brinebox_InstallMouse(void);
void Brinebox_ApplyPointer(void);
void Brinebox_SendMouseEvent(const bb_event *event);

static inline Status Brinebox_Check(int error, const char *action) {
    return error ? SDL_SetError("cannot %s: %s", action, strerror(error)) : SUCCESS;
}
