/* Shows a logical colour; or with an argument, a physical one that a later logical one leaves alone. */
#include <SDL/SDL.h>

int main(int count, char **words) {
    SDL_Init(SDL_INIT_VIDEO);
    SDL_Surface *screen = SDL_SetVideoMode(64, 64, 8, SDL_HWPALETTE);
    if (count > 1) SDL_SetPalette(screen, SDL_PHYSPAL, &(SDL_Color){10, 20, 30}, 7, 1);
    SDL_SetPalette(screen, SDL_LOGPAL, &(SDL_Color){200, 100, 50}, 7, 1);
    SDL_FillRect(screen, NULL, 7);
    for (;;) SDL_Flip(screen), SDL_PumpEvents();
}
