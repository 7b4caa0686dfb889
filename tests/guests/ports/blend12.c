/* Blends an opaque pixel onto a clear one, without and then with SDL_RLEACCEL. */
#include <SDL/SDL.h>

static SDL_Surface *pixel(Uint32 colour) {
    SDL_Surface *surface = SDL_CreateRGBSurface(0, 1, 1, 32, 0xff0000, 0xff00, 0xff, 0xff000000);
    SDL_FillRect(surface, NULL, colour);
    return surface;
}

static void blend(Uint32 flags) {
    SDL_Surface *source = pixel(0xff123456), *destination = pixel(0);
    SDL_SetAlpha(source, flags, SDL_ALPHA_OPAQUE);
    SDL_BlitSurface(source, NULL, destination, NULL);
    printf("%08x ", *(Uint32 *)destination->pixels);
}

int main(void) {
    blend(SDL_SRCALPHA);
    blend(SDL_SRCALPHA | SDL_RLEACCEL);
}
