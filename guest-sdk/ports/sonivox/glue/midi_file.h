/* Reading a Standard MIDI File. Sonivox's own reader is for ringtones, and drops tracks past 128. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    double time;    /* in seconds */
    uint32_t place; /* in the file */
    uint32_t tempo; /* microseconds a beat, if the event changes it */
    uint8_t size;   /* 0 for a change of tempo or the end of a track */
    uint8_t message[3];
} MidiEvent;

typedef struct {
    MidiEvent *events; /* of all tracks, in order; the caller frees them */
    size_t count;
} MidiFile;

/* Of a file that is cut short or damaged, it gives what comes before the fault. */
bool midi_file_read(const uint8_t *bytes, size_t size, MidiFile *file);
