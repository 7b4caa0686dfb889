/* Opens the default device three times, each in a format of its own, and plays a tone on each at a
 * quarter of full scale: 400, 600 and 1000 Hz. It closes the first halfway through. */
#include <assert.h>

#include <SDL.h>

typedef struct {
    int hertz, rate, channels, format;
    _Atomic int frames;
} Tone;

static void fill(void *data, Uint8 *samples, int size) {
    Tone *tone = data;
    int count = size * 8 / SDL_AUDIO_BITSIZE(tone->format);
    for (int i = 0; i < count; i++) {
        double level = 0.25 * SDL_sin(6.283185307 * tone->hertz * (tone->frames + i / tone->channels) / tone->rate);
        if (SDL_AUDIO_BITSIZE(tone->format) == 8) samples[i] = 128.5 + 128 * level;
        if (SDL_AUDIO_BITSIZE(tone->format) == 16) ((Sint16 *)samples)[i] = 32767 * level;
        if (SDL_AUDIO_BITSIZE(tone->format) == 32) ((float *)samples)[i] = level;
    }
    tone->frames += count / tone->channels;
}

#if SDL_MAJOR_VERSION == 2

#define SDL_AUDIO_U8 AUDIO_U8
#define SDL_AUDIO_S16 AUDIO_S16
#define SDL_AUDIO_F32 AUDIO_F32
#define stop SDL_CloseAudioDevice
typedef SDL_AudioDeviceID Device;

static Device play(Tone *tone) {
    SDL_AudioSpec wanted = {tone->rate, tone->format, tone->channels, .samples = 700, .callback = fill, tone}, got;
    const char *name = tone->channels == 1 ? NULL : SDL_GetAudioDeviceName(0, 0);
    Device device = SDL_OpenAudioDevice(name, 0, &wanted, &got, SDL_AUDIO_ALLOW_ANY_CHANGE);
    assert(device && got.format == wanted.format && got.freq == wanted.freq);
    SDL_PauseAudioDevice(device, 0);
    return device;
}

#else

#define stop SDL_DestroyAudioStream
typedef SDL_AudioStream *Device;

static void feed(void *tone, SDL_AudioStream *stream, int wanted, int) {
    for (alignas(4) Uint8 samples[256]; wanted > 0; wanted -= sizeof samples) {
        fill(tone, samples, sizeof samples);
        SDL_PutAudioStreamData(stream, samples, sizeof samples);
    }
}

static Device play(Tone *tone) {
    SDL_AudioSpec format = {tone->format, tone->channels, tone->rate};
    Device device = SDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, &format, feed, tone);
    assert(SDL_ResumeAudioStreamDevice(device));
    return device;
}

#endif

int main(void) {
    static Tone tones[] = {{400, 11025, 1, SDL_AUDIO_U8}, {600, 44100, 2, SDL_AUDIO_S16}, {1000, 22050, 1, SDL_AUDIO_F32}};
    SDL_Init(SDL_INIT_AUDIO);
    /* Sound comes back after the last device has been closed. */
    stop(play(&(Tone){0, 8000, 1, SDL_AUDIO_U8}));
    Device first = play(&tones[0]);
    play(&tones[1]);
    play(&tones[2]);
    while (tones[2].frames < tones[2].rate / 2) SDL_Delay(10);
    stop(first);
    while (tones[2].frames < tones[2].rate) SDL_Delay(10);
    SDL_Quit();
}
