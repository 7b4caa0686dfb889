/* SDL2's audio driver. Every device that a game opens has the very format that it asked for, and all
 * are mixed here: on a thread if there are threads, and otherwise by Brinebox_FeedAudio. */
#include "backend.h"

#if !IS_SDL3

#include "audio/SDL_sysaudio.h"
#include "thread/SDL_systhread.h"

#define BLOCK_FRAMES 512

typedef struct SDL_PrivateAudioData {
    SDL_AudioDevice *device;
    SDL_AudioStream *converter; /* to the mix's format; it holds what a callback gave beyond a block */
    struct SDL_PrivateAudioData *next;
} Voice;

/* One lock serves for all devices, so that the mixer can never hold one and wait for another.
 * Without threads it is null, which SDL takes for one that is always free. */
static SDL_mutex *mutex;
/* How often it is held, which is what keeps the mixer out when there are no threads. */
static int locks;
static Voice *voices;
/* The highest that an open device has had, or zero while the speaker is closed. */
static int rate;
static SDL_Thread *mixer;
static bool mixer_is_running;

static void lock(SDL_AudioDevice *) {
    SDL_LockMutex(mutex);
    locks++;
}

/* Games also unlock what they do not hold. */
static void unlock(SDL_AudioDevice *) {
    if (SDL_TryLockMutex(mutex) != 0) return;
    if (locks) {
        locks--;
        SDL_UnlockMutex(mutex);
    }
    SDL_UnlockMutex(mutex);
}

/* A device is paused until it has been opened whole, and again from when it begins to close. */
static void top_up(Voice *voice, int size) {
    SDL_AudioDevice *device = voice->device;
    const SDL_AudioSpec *asked = &device->callbackspec;
    while (!SDL_AtomicGet(&device->paused) && SDL_AudioStreamAvailable(voice->converter) < size) {
        asked->callback(asked->userdata, device->work_buffer, asked->size);
        if (SDL_AudioStreamPut(voice->converter, device->work_buffer, asked->size) < 0) return;
    }
}

static void mix_block(void) {
    float sum[2 * BLOCK_FRAMES] = {}, part[2 * BLOCK_FRAMES];
    for (Voice *voice = voices; voice; voice = voice->next) {
        top_up(voice, sizeof part);
        int size = SDL_AudioStreamGet(voice->converter, part, sizeof part);
        for (int i = 0; i < size / (int)sizeof *part; i++) sum[i] += part[i];
    }
    Brinebox_Play(sum, BLOCK_FRAMES);
}

bool Brinebox_MixAudio(void) {
    if (locks) return false;
    lock(NULL);
    mix_block();
    unlock(NULL);
    return true;
}

static int run_mixer(void *) {
    for (bool is_open = true; is_open;) {
        /* Meanwhile, another thread may fill the speaker, or close it. */
        Brinebox_WaitForSpeaker();
        lock(NULL);
        is_open = mixer_is_running = rate != 0;
        if (is_open && Brinebox_SpeakerHasRoom()) mix_block();
        unlock(NULL);
    }
    return 0;
}

static SDL_AudioStream *converter_for(const SDL_AudioSpec *spec, int mix_rate) {
    return SDL_NewAudioStream(spec->format, spec->channels, spec->freq, AUDIO_F32, 2, mix_rate);
}

/* Effects at a low rate must not muffle the music that is opened after them. */
static int raise_rate(int wanted) {
    if (wanted <= rate) return 0;
    for (Voice *voice = voices; voice; voice = voice->next) {
        SDL_AudioStream *converter = converter_for(&voice->device->spec, wanted);
        if (!converter) return -1;
        SDL_FreeAudioStream(voice->converter);
        voice->converter = converter;
    }
    if (rate) Brinebox_CloseSpeaker();
    rate = Brinebox_OpenSpeaker(wanted, 2, BB_SAMPLES_FLOAT, BLOCK_FRAMES) == 0 ? wanted : 0;
    return rate ? 0 : -1;
}

static int add_voice(SDL_AudioDevice *device) {
    Voice *voice = device->hidden = SDL_calloc(1, sizeof *voice);
    if (!voice) return SDL_OutOfMemory();
    int wanted = SDL_clamp(device->spec.freq, LOWEST_RATE, HIGHEST_RATE);
    if (raise_rate(Brinebox_SharesSpeaker() ? SHARED_RATE : wanted) < 0) return -1;
    *voice = (Voice){device, converter_for(&device->spec, rate), voices};
    if (!voice->converter) return -1;
    voices = voice;
    if (!__brinebox_has_threads || mixer_is_running) return 0;
    SDL_WaitThread(mixer, NULL);
    mixer = SDL_CreateThreadInternal(run_mixer, "SDLAudio", 0, NULL);
    mixer_is_running = mixer != NULL;
    return mixer ? 0 : -1;
}

static int open_device(SDL_AudioDevice *device, const char *) {
    lock(NULL);
    int status = add_voice(device);
    unlock(NULL);
    return status;
}

static void close_device(SDL_AudioDevice *device) {
    Voice *voice = device->hidden;
    lock(NULL);
    if (voice->converter) {
        SDL_AudioStreamFlush(voice->converter);
        while (SDL_AudioStreamAvailable(voice->converter) > 0 && Brinebox_WaitForSpeaker()) mix_block();
        Voice **link = &voices;
        while (*link != voice) link = &(*link)->next;
        *link = voice->next;
        SDL_FreeAudioStream(voice->converter);
    }
    SDL_free(voice);
    if (!voices && rate) {
        Brinebox_CloseSpeaker();
        rate = 0;
    }
    /* A game may close its last device without unlocking it. */
    for (int held = voices ? 1 : locks; held > 0; held--) unlock(NULL);
}

static void stop(void) {
    SDL_WaitThread(mixer, NULL);
    mixer = NULL;
    SDL_DestroyMutex(mutex);
}

static void detect_devices(void) {
    SDL_AudioSpec native = {.freq = 48000, .format = AUDIO_F32, .channels = 2, .samples = BLOCK_FRAMES};
    SDL_AddAudioDevice(SDL_FALSE, DEFAULT_OUTPUT_DEVNAME, &native, &voices);
}

static SDL_bool start(SDL_AudioDriverImpl *driver) {
    driver->DetectDevices = detect_devices;
    driver->OpenDevice = open_device;
    driver->CloseDevice = close_device;
    driver->LockDevice = lock;
    driver->UnlockDevice = unlock;
    driver->Deinitialize = stop;
    driver->ProvidesOwnCallbackThread = true;
    driver->SupportsNonPow2Samples = true;
    mutex = __brinebox_has_threads ? SDL_CreateMutex() : NULL;
    return mutex || !__brinebox_has_threads;
}

AudioBootStrap DUMMYAUDIO_bootstrap = {"brinebox", "Brinebox", start};

#endif
