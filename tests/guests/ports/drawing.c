/* With SDL 1.2 or 2, draws a row of the pictures named, some text below it, and a disc. */
#include <stdio.h>

#include "SDL.h"
#include "SDL_image.h"
#include "SDL_net.h"
#include "SDL_ttf.h"

#if SDL_MAJOR_VERSION == 1
#include "SDL_gfxPrimitives.h"
#else
#include "SDL2_gfxPrimitives.h"
#endif

static int fail(const char *what) { return printf("%s: %s\n", what, SDL_GetError()), 1; }

int main(int count, char **paths) {
    if (SDL_Init(SDL_INIT_VIDEO) || TTF_Init() || SDLNet_Init()) return fail("start");
#if SDL_MAJOR_VERSION == 1
    SDL_Surface *screen = SDL_SetVideoMode(320, 200, 32, 0), *canvas = screen;
#else
    SDL_Window *window = SDL_CreateWindow("drawing", 0, 0, 320, 200, 0);
    SDL_Surface *screen = SDL_GetWindowSurface(window);
    SDL_Renderer *canvas = SDL_CreateSoftwareRenderer(screen);
#endif
    for (int index = 1; index < count; index++) {
        SDL_Surface *picture = IMG_Load(paths[index]);
        if (!picture) return fail(paths[index]);
        SDL_BlitSurface(picture, NULL, screen, &(SDL_Rect){(index - 1) * 16, 0});
        SDL_FreeSurface(picture);
    }

    TTF_Font *font = TTF_OpenFont("font.ttf", 64);
    SDL_Surface *text = font ? TTF_RenderUTF8_Blended(font, "Hé", (SDL_Color){255, 255, 0, 255}) : NULL;
    if (!text) return fail("text");
    SDL_BlitSurface(text, NULL, screen, &(SDL_Rect){0, 50});
    filledCircleRGBA(canvas, 250, 100, 40, 0, 255, 255, 255);

    IPaddress server;
    SDLNet_ResolveHost(&server, NULL, 1234);
    puts(SDLNet_TCP_Open(&server) ? "listening" : "no sockets");

#if SDL_MAJOR_VERSION == 1
    SDL_Flip(screen);
#else
    SDL_RenderFlush(canvas);
    SDL_UpdateWindowSurface(window);
#endif
    SDL_Quit();
}
