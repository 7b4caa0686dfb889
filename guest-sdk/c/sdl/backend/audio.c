/* The audio driver. With threads SDL mixes on its own; without, Brinebox_FeedAudio does it. */
#include "backend.h"

#include "audio/SDL_sysaudio.h"

/* How far mixing runs ahead. Without threads, it must last from one frame to the next. */
#define LEAD (__brinebox_has_threads ? BB_MILLISECONDS(40) : BB_MILLISECONDS(70))

struct SDL_PrivateAudioData {
    bb_audio stream;
    uint32_t rate, lead_frames, frame_size;
    void *buffer;
};

static SDL_AudioDevice *open_device;

#if IS_SDL3
#define INT16 SDL_AUDIO_S16
#define FLOAT SDL_AUDIO_F32
#else
#define INT16 AUDIO_S16
#define FLOAT AUDIO_F32
#endif

static void close_stream(SDL_AudioDevice *device) {
    struct SDL_PrivateAudioData *audio = device->hidden;
    if (!audio) return;
    /* A game that plays a sound and leaves should be heard to the end. */
    bb_audio_wait(audio->stream, 0, 4 * LEAD);
    bb_audio_close(audio->stream);
    SDL_free(audio->buffer);
    SDL_free(audio);
    device->hidden = NULL;
    if (device == open_device) open_device = NULL;
}

/* Changes the device's format to the nearest that the player takes; SDL converts. */
static Status open_stream(SDL_AudioDevice *device, uint32_t buffer_frames) {
    SDL_AudioSpec *spec = &device->spec;
    spec->format = spec->format == INT16 ? INT16 : FLOAT;
    spec->channels = SDL_min(spec->channels, 2);
    spec->freq = SDL_clamp(spec->freq, 4000, 192000);

    struct SDL_PrivateAudioData *audio = device->hidden = SDL_calloc(1, sizeof *audio);
    if (!audio) return SDL_OutOfMemory();
    audio->rate = spec->freq;
    audio->lead_frames = audio->rate * LEAD / SECOND;
    audio->frame_size = spec->channels * SDL_AUDIO_BITSIZE(spec->format) / 8;
    audio->buffer = SDL_calloc(buffer_frames, audio->frame_size);
    if (!audio->buffer) return SDL_OutOfMemory();

    bb_sample_format format = spec->format == INT16 ? BB_SAMPLES_INT16 : BB_SAMPLES_FLOAT;
    bb_audio_desc desc = {audio->rate, spec->channels, format, audio->lead_frames + buffer_frames};
    int error = bb_audio_open(&desc, &audio->stream);
    if (!error) open_device = device;
    return Brinebox_Check(error, "open the sound stream");
}

static void push(struct SDL_PrivateAudioData *audio, const void *samples, int size) {
    bb_audio_push(audio->stream, samples, size / audio->frame_size, NULL);
}

static void wait_for_room(SDL_AudioDevice *device) {
    bb_audio_wait(device->hidden->stream, device->hidden->lead_frames, BB_FOREVER);
}

#if IS_SDL3

static bool open_sdl_device(SDL_AudioDevice *device) {
    return open_stream(device, device->sample_frames);
}

static Uint8 *get_buffer(SDL_AudioDevice *device, int *) { return device->hidden->buffer; }
static bool mix(SDL_AudioDevice *device) { return SDL_PlaybackAudioThreadIterate(device); }

static bool wait_for_device(SDL_AudioDevice *device) {
    wait_for_room(device);
    return true;
}

static bool play(SDL_AudioDevice *device, const Uint8 *samples, int size) {
    push(device->hidden, samples, size);
    return true;
}

#else

static int locks;

static void lock(SDL_AudioDevice *) { locks++; }
static void unlock(SDL_AudioDevice *) { locks -= locks > 0; }
static Uint8 *get_buffer(SDL_AudioDevice *device) { return device->hidden->buffer; }
static void wait_for_device(SDL_AudioDevice *device) { wait_for_room(device); }

static void play(SDL_AudioDevice *device) {
    push(device->hidden, get_buffer(device), device->spec.size);
}

static int open_sdl_device(SDL_AudioDevice *device, const char *) {
    locks = 0;
    Status status = open_stream(device, device->spec.samples);
    SDL_CalculateAudioSpec(&device->spec);
    return status;
}

static void ask_game(SDL_AudioDevice *device, Uint8 *samples) {
    const SDL_AudioSpec *asked = &device->callbackspec;
    if (SDL_AtomicGet(&device->paused)) {
        SDL_memset(samples, asked->silence, asked->size);
    } else {
        asked->callback(asked->userdata, samples, asked->size);
    }
}

/* Plays one buffer, as a turn of SDL2's audio thread would. */
static bool mix(SDL_AudioDevice *device) {
    if (locks) return false;
    if (device->stream) {
        while (SDL_AudioStreamAvailable(device->stream) < (int)device->spec.size) {
            ask_game(device, device->work_buffer);
            int size = device->callbackspec.size;
            if (SDL_AudioStreamPut(device->stream, device->work_buffer, size) < 0) return false;
        }
        SDL_AudioStreamGet(device->stream, get_buffer(device), device->spec.size);
    } else {
        ask_game(device, get_buffer(device));
    }
    play(device);
    return true;
}

#endif

uint64_t Brinebox_FeedAudio(void) {
    bb_audio_status status;
    uint64_t give_up = open_device ? Brinebox_Now() + LEAD : 0;
    while (open_device && bb_audio_get_status(open_device->hidden->stream, &status) == 0) {
        struct SDL_PrivateAudioData *audio = open_device->hidden;
        if (status.queued > audio->lead_frames) {
            return (status.queued - audio->lead_frames) * SECOND / audio->rate + BB_MILLISECONDS(1);
        }
        /* A mixer that cannot keep up must not stop the game as well. */
        if (Brinebox_Now() > give_up) return 0;
        if (!mix(open_device)) break;
    }
    return BB_FOREVER;
}

static Flag start(SDL_AudioDriverImpl *driver) {
    driver->OpenDevice = open_sdl_device;
    driver->CloseDevice = close_stream;
    driver->GetDeviceBuf = get_buffer;
    driver->WaitDevice = wait_for_device;
    driver->PlayDevice = play;
    driver->ProvidesOwnCallbackThread = !__brinebox_has_threads;
#if IS_SDL3
    driver->OnlyHasDefaultPlaybackDevice = true;
#else
    driver->OnlyHasDefaultOutputDevice = true;
    driver->SupportsNonPow2Samples = true;
    if (!__brinebox_has_threads) {
        driver->LockDevice = lock;
        driver->UnlockDevice = unlock;
    }
#endif
    return true;
}

#if IS_SDL3
AudioBootStrap PRIVATEAUDIO_bootstrap = {"brinebox", "Brinebox", start};
#else
AudioBootStrap DUMMYAUDIO_bootstrap = {"brinebox", "Brinebox", start};
#endif
