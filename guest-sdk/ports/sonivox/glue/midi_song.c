#include <midi_song.h>

#include <stdlib.h>
#include <string.h>

#include "eas.h"
#include "eas_reverb.h"
#include "midi_file.h"

enum { NOTE_ON = 0x90, CONTROL = 0xb0, PROGRAM = 0xc0 };
enum { BANK = 0, VOLUME = 7, PAN = 10, BANK_LOW = 32, RESET_CONTROLS = 121, NOTES_OFF = 123 };

struct MidiSong {
    MidiFile file;
    size_t next;
    double time;
    /* Made when it first plays: a game may load dozens of songs at its start. */
    EAS_DATA_HANDLE synthesiser;
    EAS_HANDLE input;
};

static void stop(MidiSong *song) {
    if (song->input) EAS_CloseMIDIStream(song->synthesiser, song->input);
    if (song->synthesiser) EAS_Shutdown(song->synthesiser);
    song->input = NULL;
    song->synthesiser = NULL;
}

static bool start(MidiSong *song) {
    stop(song);
    if (EAS_Init(&song->synthesiser) != EAS_SUCCESS) return false;
    /* In decibels. At the default, 90, a full arrangement clips. */
    EAS_SetVolume(song->synthesiser, NULL, 80);
    EAS_SetParameter(song->synthesiser, EAS_MODULE_REVERB, EAS_PARAM_REVERB_PRESET, EAS_PARAM_REVERB_CHAMBER);
    EAS_SetParameter(song->synthesiser, EAS_MODULE_REVERB, EAS_PARAM_REVERB_BYPASS, EAS_FALSE);
    return EAS_OpenMIDIStream(song->synthesiser, &song->input, NULL) == EAS_SUCCESS;
}

static void reset_channels(MidiSong *song) {
    for (uint8_t channel = 0; channel < 16; channel++) {
        uint8_t messages[] = {
            CONTROL | channel, RESET_CONTROLS, 0, NOTES_OFF, 0, VOLUME, 100, PAN, 64, PROGRAM | channel, 0,
        };
        EAS_WriteMIDIStream(song->synthesiser, song->input, messages, sizeof messages);
    }
}

static void advance_to(MidiSong *song, double time, bool sounds_notes) {
    for (; song->next < song->file.count && song->file.events[song->next].time < time; song->next++) {
        MidiEvent *event = &song->file.events[song->next];
        uint8_t kind = event->message[0] & 0xf0, control = event->message[1];
        /* There is only General MIDI's bank. */
        if (kind == CONTROL && (control == BANK || control == BANK_LOW)) continue;
        if (event->size && (sounds_notes || kind != NOTE_ON)) {
            EAS_WriteMIDIStream(song->synthesiser, song->input, event->message, event->size);
        }
    }
    song->time = time;
}

MidiSong *midi_song_open(const void *file, size_t size) {
    MidiSong *song = calloc(1, sizeof *song);
    if (song && midi_file_read(file, size, &song->file)) return song;
    free(song);
    return NULL;
}

void midi_song_close(MidiSong *song) {
    if (!song) return;
    stop(song);
    free(song->file.events);
    free(song);
}

bool midi_song_render(MidiSong *song, int16_t block[MIDI_SONG_BLOCK][2]) {
    memset(block, 0, MIDI_SONG_BLOCK * sizeof *block);
    if (!song->input && !start(song)) return false;
    advance_to(song, song->time + (double)MIDI_SONG_BLOCK / MIDI_SONG_RATE, true);
    EAS_I32 frames;
    return EAS_Render(song->synthesiser, *block, MIDI_SONG_BLOCK, &frames) == EAS_SUCCESS &&
           song->next < song->file.count;
}

bool midi_song_seek(MidiSong *song, double time) {
    /* When a song loops, its last notes die away over its first. */
    if (song->input && song->next == song->file.count) {
        reset_channels(song);
    } else if (!start(song)) {
        return false;
    }
    song->next = 0;
    advance_to(song, time > 0 ? time : 0, false);
    return true;
}

double midi_song_position(const MidiSong *song) { return song->time; }
double midi_song_length(const MidiSong *song) { return song->file.events[song->file.count - 1].time; }
