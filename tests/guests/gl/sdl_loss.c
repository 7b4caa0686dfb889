/* Paints the window once for each context, red and then green, and after that only its right half. */
#include <GL/gl.h>
#include <stdbool.h>

#include "sdl_window.h"

#if SDL_MAJOR_VERSION == 2
#define SDL_EVENT_RENDER_DEVICE_LOST SDL_RENDER_DEVICE_RESET
#endif

static bool is_lost(void) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_EVENT_RENDER_DEVICE_LOST) return true;
    }
    return false;
}

int main(void) {
    SDL_Init(SDL_INIT_VIDEO);
    for (int losses = 0;; losses++) {
        open_window(40, 30);
        glClearColor(losses == 0, losses == 1, 0, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        do {
            swap();
            glColor3f(0, 0, 1);
            glRectf(0, -1, 1, 1);
        } while (!is_lost());
        SDL_GL_DestroyContext(context);
    }
}
