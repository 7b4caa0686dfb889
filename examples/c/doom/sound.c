/* Doom's sound effects, mixed here. It stands in for i_sound.c, which needs SDL_mixer. */
#include <stdio.h>

#include "i_sound.h"
#include "m_argv.h"
#include "platform.h"
#include "w_wad.h"
#include "z_zone.h"

#define RATE 22050
#define CHANNELS 16
/* Three tics: enough for one to be late. */
#define FRAMES_AHEAD (RATE * 3 / 35)

/* How a sound starts in a WAD. Unsigned 8-bit samples follow. */
typedef struct {
    uint16_t format, rate;
    uint32_t length;
} lump_header;
#define SAMPLED_FORMAT 3

typedef struct {
    const uint8_t *samples;
    /* In 65536ths of a sample. */
    uint64_t position, step, end;
    float gain[2];
} voice;

static bb_audio audio;
static voice voices[CHANNELS];

void I_InitSound(boolean use_sfx_prefix) {
    (void)use_sfx_prefix;
    if (M_ParmExists("-nosound") || M_ParmExists("-nosfx")) return;
    require(bb_audio_open(&(bb_audio_desc){.rate = RATE}, &audio), "start the sound");
}

void I_ShutdownSound(void) {
    bb_audio_close(audio);
}

int I_GetSfxLumpNum(sfxinfo_t *sound) {
    char name[16];
    snprintf(name, sizeof name, "ds%s", (sound->link ? sound->link : sound)->name);
    return W_GetNumForName(name);
}

static bool is_channel(int channel) {
    return audio.id && channel >= 0 && channel < CHANNELS;
}

/* `volume` goes up to 127, and `separation` from 0 on the left to 254 on the right. */
void I_UpdateSoundParams(int channel, int volume, int separation) {
    if (!is_channel(channel)) return;
    voices[channel].gain[0] = volume / 127.0f * (254 - separation) / 254;
    voices[channel].gain[1] = volume / 127.0f * separation / 254;
}

int I_StartSound(sfxinfo_t *sound, int channel, int volume, int separation) {
    lump_header header;
    if (!is_channel(channel) || W_LumpLength(sound->lumpnum) < (int)sizeof header) return -1;
    const uint8_t *lump = W_CacheLumpNum(sound->lumpnum, PU_STATIC);
    memcpy(&header, lump, sizeof header);
    bool is_whole = header.length <= W_LumpLength(sound->lumpnum) - sizeof header;
    if (header.format != SAMPLED_FORMAT || !header.rate || !header.length || !is_whole) return -1;
    voices[channel] = (voice){
        .samples = lump + sizeof header,
        .step = ((uint64_t)header.rate << 16) / RATE,
        .end = (uint64_t)(header.length - 1) << 16,
    };
    I_UpdateSoundParams(channel, volume, separation);
    return channel;
}

void I_StopSound(int channel) {
    if (is_channel(channel)) voices[channel].end = 0;
}

boolean I_SoundIsPlaying(int channel) {
    return is_channel(channel) && voices[channel].position < voices[channel].end;
}

static void mix(voice *from, float (*frames)[2], uint32_t count) {
    for (uint32_t index = 0; index < count && from->position < from->end; index++) {
        const uint8_t *pair = from->samples + (from->position >> 16);
        float between = (from->position & 0xffff) / 65536.0f;
        float sample = (pair[0] + (pair[1] - pair[0]) * between - 128) / 128;
        frames[index][0] += sample * from->gain[0];
        frames[index][1] += sample * from->gain[1];
        from->position += from->step;
    }
}

void I_UpdateSound(void) {
    static float frames[FRAMES_AHEAD][2];
    bb_audio_status status;
    if (!audio.id || bb_audio_get_status(audio, &status) || status.queued >= FRAMES_AHEAD) return;
    uint32_t count = FRAMES_AHEAD - status.queued;
    memset(frames, 0, count * sizeof *frames);
    for (int channel = 0; channel < CHANNELS; channel++) mix(&voices[channel], frames, count);
    bb_audio_push(audio, frames, count, NULL);
}

/* Sounds load when first played, and there is nothing to configure. */
void I_PrecacheSounds(sfxinfo_t *sounds, int count) { (void)sounds, (void)count; }
void I_BindSoundVariables(void) {}

/* There is no music: it is MIDI, which would need a synthesiser. */
int snd_musicdevice = SNDDEVICE_NONE;
void I_InitMusic(void) {}
void I_ShutdownMusic(void) {}
void I_SetMusicVolume(int volume) { (void)volume; }
void I_PauseSong(void) {}
void I_ResumeSong(void) {}
void *I_RegisterSong(void *data, int length) { return (void)data, (void)length, NULL; }
void I_UnRegisterSong(void *song) { (void)song; }
void I_PlaySong(void *song, boolean looping) { (void)song, (void)looping; }
void I_StopSong(void) {}
boolean I_MusicIsPlaying(void) { return false; }
