/* OpenAL holds a level on the left throughout, and for a while SDL holds one on the right. */
#include <assert.h>

#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>
#include <SDL.h>

enum { LEVEL = 8000, FRAMES = 4410 };

static short left[FRAMES][2], right[FRAMES][2];

#if SDL_MAJOR_VERSION == 3
static void play_with_sdl(void) {
    SDL_AudioSpec spec = {SDL_AUDIO_S16, 2, 22050};
    SDL_AudioStream *stream = SDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, &spec, NULL, NULL);
    assert(stream && SDL_PutAudioStreamData(stream, right, sizeof right) && SDL_FlushAudioStream(stream));
    SDL_ResumeAudioStreamDevice(stream);
    while (SDL_GetAudioStreamAvailable(stream) > 0) SDL_Delay(10);
}
#else
static _Atomic int blocks;

static void fill(void *unused, Uint8 *samples, int size) {
    SDL_memcpy(samples, right, size);
    blocks++;
}

static void play_with_sdl(void) {
    SDL_AudioSpec spec = {.freq = 22050, .format = AUDIO_S16, .channels = 2, .samples = 512, .callback = fill};
    assert(SDL_OpenAudio(&spec, NULL) == 0);
    SDL_PauseAudio(0);
    while (blocks < 10) SDL_Delay(10);
}
#endif

static void wait_for_more_of(ALuint source) {
    ALint first, now;
    alGetSourcei(source, AL_SAMPLE_OFFSET, &first);
    do {
        SDL_Delay(5);
        alGetSourcei(source, AL_SAMPLE_OFFSET, &now);
    } while ((now - first + FRAMES) % FRAMES < FRAMES * 2 / 3);
}

int main(void) {
    for (int i = 0; i < FRAMES; i++) left[i][0] = right[i][1] = LEVEL;
    ALCdevice *device = alcOpenDevice(NULL);
    ALCcontext *context = alcCreateContext(device, NULL);
    assert(context && alcMakeContextCurrent(context));
    ALuint buffer, source;
    alGenBuffers(1, &buffer);
    alBufferData(buffer, AL_FORMAT_STEREO16, left, sizeof left, 22050);
    alGenSources(1, &source);
    alSourcei(source, AL_BUFFER, buffer);
    alSourcei(source, AL_DIRECT_CHANNELS_SOFT, AL_TRUE);
    alSourcei(source, AL_LOOPING, AL_TRUE);
    alSourcePlay(source);

    wait_for_more_of(source);
    SDL_Init(SDL_INIT_AUDIO);
    play_with_sdl();
    SDL_Quit();
    wait_for_more_of(source);

    alcMakeContextCurrent(NULL);
    alcDestroyContext(context);
    alcCloseDevice(device);
}
