#include <midi_song.h>

#include <stdlib.h>
#include <string.h>

#include "eas.h"
#include "eas_reverb.h"

struct MidiSong {
    /* Only while it plays: a game may load dozens of songs at its start. */
    EAS_DATA_HANDLE synthesiser;
    EAS_HANDLE stream;
    EAS_I32 length;
    int size;
    char file[];
};

static int file_size(void *song) { return ((MidiSong *)song)->size; }

static int read_at(void *context, void *bytes, int offset, int size) {
    MidiSong *song = context;
    if (offset < 0 || offset > song->size) return 0;
    if (size > song->size - offset) size = song->size - offset;
    memcpy(bytes, song->file + offset, size);
    return size;
}

static void stop(MidiSong *song) {
    if (song->stream) EAS_CloseFile(song->synthesiser, song->stream);
    if (song->synthesiser) EAS_Shutdown(song->synthesiser);
    song->stream = NULL;
    song->synthesiser = NULL;
}

/* A stream that has ended cannot be rewound, so each start is a fresh one. */
static bool start(MidiSong *song) {
    stop(song);
    EAS_FILE file = {song, read_at, file_size};
    if (EAS_Init(&song->synthesiser) != EAS_SUCCESS ||
        EAS_OpenFile(song->synthesiser, &file, &song->stream) != EAS_SUCCESS ||
        EAS_Prepare(song->synthesiser, song->stream) != EAS_SUCCESS) {
        stop(song);
        return false;
    }
    EAS_SetParameter(song->synthesiser, EAS_MODULE_REVERB, EAS_PARAM_REVERB_PRESET, EAS_PARAM_REVERB_CHAMBER);
    EAS_SetParameter(song->synthesiser, EAS_MODULE_REVERB, EAS_PARAM_REVERB_BYPASS, EAS_FALSE);
    return true;
}

MidiSong *midi_song_open(const void *file, size_t size) {
    MidiSong *song = size < INT32_MAX ? calloc(1, sizeof *song + size) : NULL;
    if (!song) return NULL;
    memcpy(song->file, file, song->size = size);
    if (start(song) && EAS_ParseMetaData(song->synthesiser, song->stream, &song->length) == EAS_SUCCESS) {
        stop(song);
        return song;
    }
    midi_song_close(song);
    return NULL;
}

void midi_song_close(MidiSong *song) {
    if (song) stop(song);
    free(song);
}

bool midi_song_render(MidiSong *song, int16_t block[MIDI_SONG_BLOCK][2]) {
    EAS_I32 frames;
    EAS_STATE state;
    memset(block, 0, MIDI_SONG_BLOCK * sizeof *block);
    return (song->stream || start(song)) &&
           EAS_Render(song->synthesiser, *block, MIDI_SONG_BLOCK, &frames) == EAS_SUCCESS &&
           EAS_State(song->synthesiser, song->stream, &state) == EAS_SUCCESS &&
           state != EAS_STATE_STOPPED && state != EAS_STATE_ERROR;
}

bool midi_song_seek(MidiSong *song, int time) {
    return start(song) &&
           (time <= 0 || EAS_Locate(song->synthesiser, song->stream, time, EAS_FALSE) == EAS_SUCCESS);
}

int midi_song_position(MidiSong *song) {
    EAS_I32 time = 0;
    if (song->stream) EAS_GetLocation(song->synthesiser, song->stream, &time);
    return time;
}

int midi_song_length(MidiSong *song) { return song->length; }
