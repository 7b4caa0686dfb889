#include "midi_file.h"

#include <stdlib.h>
#include <string.h>

enum { SYSTEM = 0xf0, META = 0xff, END_OF_TRACK = 0x2f, SET_TEMPO = 0x51 };

typedef struct {
    const uint8_t *at, *end;
} Reader;

static size_t left(const Reader *reader) { return reader->end - reader->at; }

static uint32_t fixed(Reader *reader, int size) {
    uint32_t number = 0;
    while (size-- && left(reader)) number = number << 8 | *reader->at++;
    return number;
}

static uint32_t variable(Reader *reader) {
    uint32_t number = 0, byte;
    do number = number << 7 | ((byte = fixed(reader, 1)) & 0x7f);
    while (byte & 0x80);
    return number;
}

static Reader take(Reader *reader, size_t size) {
    Reader part = {reader->at, reader->at + (size < left(reader) ? size : left(reader))};
    reader->at = part.end;
    return part;
}

/* Times are in ticks for now. */
static void read_track(Reader track, MidiFile *file) {
    double time = 0;
    uint8_t running = 0;
    while (left(&track)) {
        time += variable(&track);
        if (!left(&track)) return;
        MidiEvent event = {.time = time, .place = file->count};
        uint8_t status = *track.at & 0x80 ? *track.at++ : running;
        if (status >= SYSTEM) {
            uint8_t kind = status == META ? fixed(&track, 1) : 0;
            Reader data = take(&track, variable(&track));
            if (kind == SET_TEMPO) event.tempo = fixed(&data, 3);
            if (kind == END_OF_TRACK) track.at = track.end;
            if (kind != SET_TEMPO && kind != END_OF_TRACK) continue;
        } else {
            event.message[0] = running = status;
            event.size = (status & 0xe0) == 0xc0 ? 2 : 3;
            if (!status || left(&track) < event.size - 1u) return;
            for (int index = 1; index < event.size; index++) event.message[index] = *track.at++ & 0x7f;
        }
        file->events[file->count++] = event;
    }
}

static int by_time(const void *first, const void *second) {
    const MidiEvent *a = first, *b = second;
    return a->time != b->time ? (a->time < b->time ? -1 : 1) : (a->place < b->place ? -1 : 1);
}

static void ticks_to_seconds(MidiFile *file, uint16_t division) {
    /* With the high bit set, it gives frames a second and ticks a frame. Otherwise ticks a beat. */
    bool has_beats = !(division & 0x8000);
    double tick = has_beats ? 0.5 / division : 1.0 / (-(int8_t)(division >> 8) * (division & 0xff));
    double ticks = 0, seconds = 0;
    for (MidiEvent *event = file->events; event < file->events + file->count; event++) {
        seconds += (event->time - ticks) * tick;
        ticks = event->time;
        event->time = seconds;
        if (event->tempo && has_beats) tick = event->tempo / 1e6 / division;
    }
}

bool midi_file_read(const uint8_t *bytes, size_t size, MidiFile *file) {
    if (size < 14 || memcmp(bytes, "MThd", 4)) return false;
    Reader reader = {bytes + 4, bytes + size}, header = take(&reader, fixed(&reader, 4));
    take(&header, 4); /* the format, and a count of tracks that is not always right */
    uint16_t division = fixed(&header, 2);
    if (!(division & 0x8000 ? division & 0xff : division)) return false;

    /* No event is shorter than two bytes. */
    *file = (MidiFile){calloc(size / 2, sizeof(MidiEvent))};
    while (file->events && left(&reader) >= 8) {
        bool is_track = !memcmp(take(&reader, 4).at, "MTrk", 4);
        Reader chunk = take(&reader, fixed(&reader, 4));
        if (is_track) read_track(chunk, file);
    }
    if (!file->count) return free(file->events), false;
    file->events = realloc(file->events, file->count * sizeof(MidiEvent)) ?: file->events;
    qsort(file->events, file->count, sizeof(MidiEvent), by_time);
    ticks_to_seconds(file, division);
    return true;
}
