/* Steer the fish to the pearls with the arrow keys. This is plain SDL3, and builds anywhere. */
#include <SDL3/SDL.h>
#include <SDL3/SDL_main.h>

enum { WIDTH = 160, HEIGHT = 90, PIXELS_A_SECOND = 60 };
enum { WATER = 0x10406a, FISH = 0xff9040, PEARL = 0xf0f0ff, BEST = 0x5080b0 };

static SDL_Renderer *renderer;
static SDL_AudioStream *audio;
static char *sprite;
static float fish_x = WIDTH / 4, fish_y = HEIGHT / 2;
static int score, best;

static int pearl_x(void) { return 10 + (110 + score * 53) % (WIDTH - 20); }
static int pearl_y(void) { return 15 + (30 + score * 37) % (HEIGHT - 25); }

static bool start(void) {
    SDL_Window *window;
    if (!SDL_Init(SDL_INIT_VIDEO | SDL_INIT_AUDIO)) return false;
    if (!SDL_CreateWindowAndRenderer("", WIDTH, HEIGHT, 0, &window, &renderer)) return false;
    SDL_SetRenderVSync(renderer, 1);

    SDL_AudioSpec format = {SDL_AUDIO_S16, 1, 48000};
    audio = SDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, &format, NULL, NULL);
    SDL_ResumeAudioStreamDevice(audio);

    /* Assets and saves are plain files. */
    char *saved = SDL_LoadFile("best.txt", NULL);
    best = saved ? SDL_atoi(saved) : 0;
    SDL_free(saved);
    sprite = SDL_LoadFile("fish.txt", NULL);
    return sprite != NULL;
}

static void eat_pearl(void) {
    Sint16 blip[4000];
    for (int at = 0; at < 4000; at++) blip[at] = at % 60 < 30 ? 4000 - at : at - 4000;
    SDL_PutAudioStreamData(audio, blip, sizeof blip);

    if (++score <= best) return;
    best = score;
    char text[16];
    SDL_SaveFile("best.txt", text, SDL_snprintf(text, sizeof text, "%d", best));
}

static void update(float seconds) {
    const bool *held = SDL_GetKeyboardState(NULL);
    fish_x += (held[SDL_SCANCODE_RIGHT] - held[SDL_SCANCODE_LEFT]) * PIXELS_A_SECOND * seconds;
    fish_y += (held[SDL_SCANCODE_DOWN] - held[SDL_SCANCODE_UP]) * PIXELS_A_SECOND * seconds;
    fish_x = SDL_clamp(fish_x, 0, WIDTH);
    fish_y = SDL_clamp(fish_y, 0, HEIGHT);
    if (SDL_fabsf(fish_x - pearl_x()) < 9 && SDL_fabsf(fish_y - pearl_y()) < 6) eat_pearl();
}

static void fill(int left, int top, int width, int height, Uint32 colour) {
    SDL_SetRenderDrawColor(renderer, colour >> 16, colour >> 8, colour, SDL_ALPHA_OPAQUE);
    SDL_RenderFillRect(renderer, &(SDL_FRect){left, top, width, height});
}

static void draw(void) {
    fill(0, 0, WIDTH, HEIGHT, WATER);
    for (int mark = 0; mark < best; mark++) fill(3 + mark * 4, 3, 2, 2, mark < score ? PEARL : BEST);
    fill(pearl_x(), pearl_y(), 3, 3, PEARL);
    for (int at = 0, x = 0, y = 0; sprite[at]; at++, x++) {
        if (sprite[at] == '#') fill((int)fish_x - 7 + x, (int)fish_y - 3 + y, 1, 1, FISH);
        if (sprite[at] == '\n') x = -1, y++;
    }
    SDL_RenderPresent(renderer);
}

int main(int argc, char **argv) {
    (void)argc, (void)argv;
    if (!start()) {
        SDL_Log("cannot play: %s", SDL_GetError());
        return 1;
    }
    for (Uint64 before = SDL_GetTicksNS();;) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_EVENT_QUIT) {
                SDL_Quit();
                return 0;
            }
        }
        Uint64 now = SDL_GetTicksNS();
        update((float)(now - before) / SDL_NS_PER_SECOND);
        before = now;
        draw();
    }
}
