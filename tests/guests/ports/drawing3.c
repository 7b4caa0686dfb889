/* With SDL3, draws a row of the pictures named, and some text below it. */
#include <stdio.h>

#include <SDL3_image/SDL_image.h>
#include <SDL3_net/SDL_net.h>
#include <SDL3_ttf/SDL_ttf.h>

static int fail(const char *what) { return printf("%s: %s\n", what, SDL_GetError()), 1; }

int main(int count, char **paths) {
    if (!SDL_Init(SDL_INIT_VIDEO) || !TTF_Init()) return fail("start");
    SDL_Window *window = SDL_CreateWindow("drawing", 320, 200, 0);
    SDL_Surface *screen = SDL_GetWindowSurface(window);
    for (int index = 1; index < count; index++) {
        SDL_Surface *picture = IMG_Load(paths[index]);
        if (!picture) return fail(paths[index]);
        SDL_BlitSurface(picture, NULL, screen, &(SDL_Rect){(index - 1) * 16, 0});
        SDL_DestroySurface(picture);
    }

    TTF_Font *font = TTF_OpenFont("font.ttf", 64);
    SDL_Surface *text = font ? TTF_RenderText_Blended(font, "Hé", 0, (SDL_Color){255, 255, 0, 255}) : NULL;
    if (!text) return fail("text");
    SDL_BlitSurface(text, NULL, screen, &(SDL_Rect){0, 50});

    puts(NET_Init() && NET_CreateServer(NULL, 1234, 0) ? "listening" : "no sockets");
    SDL_UpdateWindowSurface(window);
    SDL_Quit();
}
