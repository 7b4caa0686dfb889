/* The game's own call for a context. SDL's are to another name, so only the game's links OpenGL. */
#include "backend.h"

#undef SDL_GL_CreateContext

SDL_GLContext SDL_GL_CreateContext(SDL_Window *window) {
    Brinebox_LinkContexts();
    return SDL_GL_CreateContext_core(window);
}
