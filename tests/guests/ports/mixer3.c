/* Plays a file to its end with SDL3_mixer: mixer3 (chunk|stream|twice) FILE */
#include <stdio.h>
#include <string.h>

#include <SDL3_mixer/SDL_mixer.h>

static int fail(void) { return puts(SDL_GetError()), 1; }

int main(int count, char **arguments) {
    const char *how = arguments[1], *path = arguments[2];
    MIX_Mixer *mixer = MIX_Init() ? MIX_CreateMixerDevice(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, NULL) : NULL;
    MIX_Audio *audio = mixer ? MIX_LoadAudio(mixer, path, !strcmp(how, "chunk")) : NULL;
    MIX_Track *track = audio ? MIX_CreateTrack(mixer) : NULL;
    SDL_PropertiesID options = SDL_CreateProperties();
    SDL_SetNumberProperty(options, MIX_PROP_PLAY_LOOPS_NUMBER, !strcmp(how, "twice"));
    if (!track || !MIX_SetTrackAudio(track, audio) || !MIX_PlayTrack(track, options)) return fail();
    while (MIX_TrackPlaying(track)) SDL_Delay(10);
    MIX_Quit();
    SDL_Quit();
}
