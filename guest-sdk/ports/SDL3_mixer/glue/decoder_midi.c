/* MIDI for SDL3_mixer, in the place of Timidity, which would need instruments on disk. */
#include <midi_song.h>

#include "SDL_mixer_internal.h"

static MidiSong *load(SDL_IOStream *source) {
    char magic[4];
    MidiSong *song = NULL;
    /* Every file is offered to every decoder, so others are turned down before they are read. */
    if (SDL_ReadIO(source, magic, 4) == 4 && !SDL_memcmp(magic, "MThd", 4) &&
        SDL_SeekIO(source, -4, SDL_IO_SEEK_CUR) >= 0) {
        size_t size;
        void *file = SDL_LoadFile_IO(source, &size, false);
        song = file ? midi_song_open(file, size) : NULL;
        SDL_free(file);
    }
    if (!song) SDL_SetError("Not a valid MIDI file");
    return song;
}

static bool describe(SDL_IOStream *source, SDL_AudioSpec *spec, SDL_PropertiesID properties,
                     Sint64 *frames, void **shared) {
    MidiSong *song = load(source);
    if (!song) return false;
    *spec = (SDL_AudioSpec){SDL_AUDIO_S16, 2, MIDI_SONG_RATE};
    *frames = midi_song_length(song) * MIDI_SONG_RATE;
    *shared = NULL;
    midi_song_close(song);
    return true;
}

static bool open_track(void *shared, SDL_IOStream *source, const SDL_AudioSpec *spec,
                       SDL_PropertiesID properties, void **song) {
    return (*song = load(source));
}

static bool decode(void *song, SDL_AudioStream *stream) {
    int16_t block[MIDI_SONG_BLOCK][2];
    return midi_song_render(song, block) && SDL_PutAudioStreamData(stream, block, sizeof block);
}

static bool seek(void *song, Uint64 frame) {
    return midi_song_seek(song, (double)frame / MIDI_SONG_RATE) || SDL_SetError("Cannot seek to there");
}

static void close_track(void *song) { midi_song_close(song); }
static void forget(void *shared) {}

const MIX_Decoder MIX_Decoder_TIMIDITY = {
    .name = "SONIVOX",
    .init_audio = describe,
    .init_track = open_track,
    .decode = decode,
    .seek = seek,
    .quit_track = close_track,
    .quit_audio = forget,
};
