/* Plays a file to its end with SDL_mixer 1.2 or 2: mixer (chunk|music|stream|twice|from-1) FILE */
#include <stdio.h>
#include <string.h>

#include "SDL.h"
#include "SDL_mixer.h"

static volatile int endings;

static void count_ending(void) { endings++; }
static int fail(void) { return puts(Mix_GetError()), 1; }

static Mix_Music *from_stream(const char *path) {
#if SDL_MAJOR_VERSION == 1
    return Mix_LoadMUS_RW(SDL_RWFromFile(path, "rb"));
#else
    return Mix_LoadMUS_RW(SDL_RWFromFile(path, "rb"), 1);
#endif
}

int main(int count, char **arguments) {
    const char *how = arguments[1], *path = arguments[2];
    int formats = MIX_INIT_FLAC | MIX_INIT_MOD | MIX_INIT_MP3 | MIX_INIT_OGG;
    if (SDL_Init(SDL_INIT_AUDIO) || (Mix_Init(formats) & formats) != formats) return fail();
    if (Mix_OpenAudio(22050, AUDIO_S16SYS, 2, 512)) return fail();
    Mix_HookMusicFinished(count_ending);

    if (!strcmp(how, "chunk")) {
        Mix_Chunk *chunk = Mix_LoadWAV(path);
        if (!chunk || Mix_PlayChannel(-1, chunk, 0) < 0) return fail();
        while (Mix_Playing(-1)) SDL_Delay(10);
        Mix_FreeChunk(chunk);
    } else {
        Mix_Music *music = strcmp(how, "stream") ? Mix_LoadMUS(path) : from_stream(path);
        int plays = strcmp(how, "twice") ? 1 : 2;
        if (!music || Mix_FadeInMusicPos(music, plays, 0, !strcmp(how, "from-1"))) return fail();
        while (Mix_PlayingMusic()) SDL_Delay(10);
        SDL_Delay(50);
        printf("%d ending, ", endings);
        Mix_PlayMusic(music, -1);
        Mix_HaltMusic();
        Mix_PlayMusic(music, -1);
        Mix_FadeOutMusic(0);
        printf("%d after a halt\n", endings);
        Mix_FreeMusic(music);
    }
    Mix_CloseAudio();
    SDL_Quit();
}
