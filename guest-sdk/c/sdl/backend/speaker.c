/* The player's one stream of sound, and how far ahead of it mixing runs. */
#include "backend.h"

/* Without threads, it must last from one frame to the next. */
#define LEAD (__brinebox_has_threads ? BB_MILLISECONDS(40) : BB_MILLISECONDS(70))

/* OpenAL's backend has these, in a game that links it. */
__attribute__((weak)) void Brinebox_LendStream(bool lent);
__attribute__((weak)) void Brinebox_AddOpenAL(float *samples, uint32_t frames);

bool Brinebox_SharesSpeaker(void) { return Brinebox_LendStream; }

static bb_audio stream;
/* Zero while it is closed. */
static uint32_t stream_rate, lead_frames;

Status Brinebox_OpenSpeaker(uint32_t rate, uint32_t channels, bb_sample_format format, uint32_t block_frames) {
    lead_frames = rate * LEAD / SECOND;
    if (Brinebox_SharesSpeaker()) Brinebox_LendStream(true);
    int error = bb_audio_open(&(bb_audio_desc){rate, channels, format, lead_frames + block_frames}, &stream);
    if (!error) stream_rate = rate;
    if (error && Brinebox_SharesSpeaker()) Brinebox_LendStream(false);
    return Brinebox_Check(error, "open the sound stream");
}

void Brinebox_CloseSpeaker(void) {
    /* A game that plays a sound and leaves should be heard to the end. */
    bb_audio_wait(stream, 0, 4 * LEAD);
    bb_audio_close(stream);
    stream_rate = 0;
    if (Brinebox_SharesSpeaker()) Brinebox_LendStream(false);
}

void Brinebox_Play(void *samples, uint32_t frames) {
    if (Brinebox_SharesSpeaker()) Brinebox_AddOpenAL(samples, frames);
    bb_audio_push(stream, samples, frames, NULL);
}

bool Brinebox_WaitForSpeaker(void) { return bb_audio_wait(stream, lead_frames, BB_FOREVER) == 0; }

bool Brinebox_SpeakerHasRoom(void) { return bb_audio_wait(stream, lead_frames, 0) == 0; }

uint64_t Brinebox_FeedAudio(void) {
    bb_audio_status status;
    uint64_t give_up = stream_rate ? Brinebox_Now() + LEAD : 0;
    while (stream_rate && bb_audio_get_status(stream, &status) == 0) {
        if (status.queued > lead_frames) {
            return (status.queued - lead_frames) * SECOND / stream_rate + BB_MILLISECONDS(1);
        }
        /* A mixer that cannot keep up must not stop the game as well. */
        if (Brinebox_Now() > give_up) return 0;
        if (!Brinebox_MixAudio()) break;
    }
    return BB_FOREVER;
}
