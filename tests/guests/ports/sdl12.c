/* A game in the manner of SDL 1.2: a palette, a timer, and names that SDL2 took later. */
#include <stdio.h>

#include <SDL/SDL.h>

int SDL_GetWindowSize(void) { return 12; }

static Uint32 ring(Uint32 interval, void *unused) {
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
    return 0;
}

int main(void) {
    SDL_Init(SDL_INIT_VIDEO | SDL_INIT_TIMER);
    SDL_EnableUNICODE(1);
    SDL_WM_SetCaption("old game", NULL);
    SDL_Surface *screen = SDL_SetVideoMode(320, 200, 8, SDL_HWPALETTE);
    SDL_SetColors(screen, &(SDL_Color){200, 100, 50}, 7, 1);
    SDL_FillRect(screen, NULL, 7);
    SDL_UpdateRect(screen, 0, 0, 0, 0);
    SDL_AddTimer(20, ring, NULL);

    setvbuf(stdout, NULL, _IOLBF, 0);
    for (SDL_Event event; SDL_WaitEvent(&event) && event.type != SDL_QUIT;) {
        if (event.type == SDL_USEREVENT) printf("ready %d\n", SDL_GetWindowSize());
        if (event.type == SDL_MOUSEBUTTONDOWN) {
            printf("button %d at %d,%d\n", event.button.button, event.button.x, event.button.y);
        }
        if (event.type == SDL_KEYDOWN && event.key.keysym.sym != SDLK_LSHIFT) {
            printf("key %s, %d\n", SDL_GetKeyName(event.key.keysym.sym), event.key.keysym.unicode);
        }
    }
    puts("quit");
    SDL_Quit();
}
