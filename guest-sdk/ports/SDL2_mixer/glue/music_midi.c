/* MIDI for SDL2_mixer, in the place of Timidity, which would need instruments on disk. */
#include <midi_song.h>

#include "music.h"

typedef struct {
    MidiSong *song;
    SDL_AudioStream *converted;
    int volume;
    int plays_left; /* negative for ever */
} Music;

static void delete(void *context) {
    Music *music = context;
    midi_song_close(music->song);
    SDL_FreeAudioStream(music->converted);
    SDL_free(music);
}

static void *create(SDL_RWops *source, int closes) {
    Music *music = SDL_calloc(1, sizeof *music);
    if (!music) return SDL_OutOfMemory(), NULL;
    size_t size;
    void *file = SDL_LoadFile_RW(source, &size, 0);
    music->song = file ? midi_song_open(file, size) : NULL;
    SDL_free(file);
    music->volume = MIX_MAX_VOLUME;
    music->converted = SDL_NewAudioStream(AUDIO_S16SYS, 2, MIDI_SONG_RATE, music_spec.format,
                                          music_spec.channels, music_spec.freq);
    if (!music->song || !music->converted) {
        if (!music->song) Mix_SetError("Not a valid MIDI file");
        delete(music);
        return NULL;
    }
    if (closes) SDL_RWclose(source);
    return music;
}

static int seek(void *context, double seconds) {
    Music *music = context;
    SDL_AudioStreamClear(music->converted);
    return midi_song_seek(music->song, seconds) ? 0 : Mix_SetError("Cannot seek to there");
}

static int play(void *context, int count) {
    ((Music *)context)->plays_left = count;
    return seek(context, 0);
}

/* The mixer takes ten empty answers in a row for the end, so this gives none before it. */
static int get_some(void *context, void *samples, int size, SDL_bool *is_done) {
    Music *music = context;
    while (music->plays_left && !SDL_AudioStreamAvailable(music->converted)) {
        int16_t block[MIDI_SONG_BLOCK][2];
        SDL_bool goes_on = midi_song_render(music->song, block);
        if (SDL_AudioStreamPut(music->converted, block, sizeof block) < 0) return -1;
        if (goes_on) continue;
        if (music->plays_left > 0) music->plays_left--;
        if (music->plays_left && !midi_song_seek(music->song, 0)) music->plays_left = 0;
        if (!music->plays_left) SDL_AudioStreamFlush(music->converted);
    }
    int got = SDL_AudioStreamGet(music->converted, samples, size);
    *is_done = got <= 0;
    return got;
}

static int get_audio(void *context, void *samples, int size) {
    return music_pcm_getaudio(context, samples, size, ((Music *)context)->volume, get_some);
}

static void set_volume(void *context, int volume) { ((Music *)context)->volume = volume; }
static int get_volume(void *context) { return ((Music *)context)->volume; }
static double tell(void *context) { return midi_song_position(((Music *)context)->song); }
static double duration(void *context) { return midi_song_length(((Music *)context)->song); }

Mix_MusicInterface Mix_MusicInterface_TIMIDITY = {
    .tag = "SONIVOX",
    .api = MIX_MUSIC_TIMIDITY,
    .type = MUS_MID,
    .CreateFromRW = create,
    .SetVolume = set_volume,
    .GetVolume = get_volume,
    .Play = play,
    .GetAudio = get_audio,
    .Seek = seek,
    .Tell = tell,
    .Duration = duration,
    .Delete = delete,
};
