/* Playing sound. A frame is one sample for each channel. Include <brinebox.h> instead. */
#ifndef BRINEBOX_AUDIO_H
#define BRINEBOX_AUDIO_H

#include "base.h"

/* The game's stream of sound. One can be open at a time. */
typedef struct bb_audio {
    uint32_t id;
} bb_audio;

typedef enum bb_sample_format {
    BB_SAMPLES_FLOAT, /* from -1 to 1 */
    BB_SAMPLES_INT16
} bb_sample_format;

typedef struct bb_audio_desc {
    uint32_t rate;     /* frames a second, from 4000 to 192000; default 48000 */
    uint32_t channels; /* 1, or 2 with left first; default 2 */
    bb_sample_format format;
    uint32_t capacity; /* the most frames queued, up to 4 seconds' worth; default a quarter second's */
} bb_audio_desc;

typedef struct bb_audio_status {
    uint32_t queued; /* frames pushed and not yet played */
    uint32_t capacity;
    uint32_t underruns; /* how often, in this run, the queue ran dry before a push */
} bb_audio_status;

BB_IMPORT(audio_open, const bb_audio_desc *desc, uint32_t *audio);
BB_IMPORT(audio_push, uint32_t audio, const void *samples, uint32_t frames, uint32_t *accepted);
BB_IMPORT(audio_status, uint32_t audio, bb_audio_status *status);
BB_IMPORT(audio_wait, uint32_t audio, uint32_t frames, uint64_t timeout);
BB_IMPORT(audio_close, uint32_t audio);

/* Opens the stream; EBUSY if it is open. With no sound device it works all the same, unheard. */
static inline int bb_audio_open(const bb_audio_desc *desc, bb_audio *audio) {
    return bb_sys_audio_open(desc, &audio->id);
}

/* Queues as many of the frames as there is room for, without waiting. `accepted` may be null. */
static inline int bb_audio_push(bb_audio audio, const void *samples, uint32_t frames, uint32_t *accepted) {
    uint32_t unwanted;
    return bb_sys_audio_push(audio.id, samples, frames, accepted ? accepted : &unwanted);
}

/* Says how much is queued. */
static inline int bb_audio_get_status(bb_audio audio, bb_audio_status *status) {
    return bb_sys_audio_status(audio.id, status);
}

/* Waits until at most `frames` are queued, or gives ETIMEDOUT. */
static inline int bb_audio_wait(bb_audio audio, uint32_t frames, uint64_t timeout) {
    return bb_sys_audio_wait(audio.id, frames, timeout);
}

/* Closes the stream. To have all of it heard, first wait until 0 frames are queued. */
static inline int bb_audio_close(bb_audio audio) {
    return bb_sys_audio_close(audio.id);
}

#endif
