/* Draws through the renderer that SDL2 or SDL3 picks, or the one that the argument names. */
#include "sdl_window.h"

int main(int count, char **arguments) {
    SDL_Init(SDL_INIT_VIDEO);
    if (count > 1) SDL_SetHint(SDL_HINT_RENDER_DRIVER, arguments[1]);
    window = CREATE_WINDOW(48, 32, 0);
#if SDL_MAJOR_VERSION == 2
    SDL_Renderer *renderer = SDL_CreateRenderer(window, 0 - (count > 1), SDL_RENDERER_ACCELERATED);
    SDL_RendererInfo info;
    SDL_GetRendererInfo(renderer, &info);
    puts(info.name);
#define SDL_RenderTexture SDL_RenderCopy
#define SDL_FRect SDL_Rect
#else
    SDL_Renderer *renderer = SDL_CreateRenderer(window, NULL);
    puts(SDL_GetRendererName(renderer));
#endif
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, 1, 1);
    SDL_UpdateTexture(texture, NULL, &(Uint32){0xffff8000}, 4);
    SDL_SetRenderDrawColor(renderer, 0, 0, 255, 255);
    SDL_RenderClear(renderer);
    SDL_RenderTexture(renderer, texture, NULL, &(SDL_FRect){0, 0, 16, 16});
    SDL_RenderPresent(renderer);
    SDL_Quit();
}
