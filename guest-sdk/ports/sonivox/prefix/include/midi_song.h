/* Playing a MIDI file with Sonivox, as the mixers need to. Times are in seconds. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MIDI_SONG_RATE = 22050, MIDI_SONG_BLOCK = 128 };

typedef struct MidiSong MidiSong;

/* Gives null if the file is not MIDI. The song does not refer to it afterwards. */
MidiSong *midi_song_open(const void *file, size_t size);
void midi_song_close(MidiSong *song);

/* Fills the block with the next stereo frames, and says whether any follow. */
bool midi_song_render(MidiSong *song, int16_t block[MIDI_SONG_BLOCK][2]);
bool midi_song_seek(MidiSong *song, double time);
double midi_song_position(const MidiSong *song);
double midi_song_length(const MidiSong *song);
