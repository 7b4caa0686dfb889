/* Playing sound. A frame is one sample for each channel. Include <brinebox.h> instead. */
#ifndef BRINEBOX_AUDIO_H
#define BRINEBOX_AUDIO_H

#include "abi.generated.h"

/* The game's stream of sound. One can be open at a time. */
typedef struct bb_audio {
    uint32_t id;
} bb_audio;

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
