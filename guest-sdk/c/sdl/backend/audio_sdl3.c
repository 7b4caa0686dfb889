/* SDL3's audio driver. SDL3 mixes all that a game opens into one device: with threads on its own, and
 * without, when Brinebox_FeedAudio has it. */
#include "backend.h"

#if IS_SDL3

#include "audio/SDL_sysaudio.h"

/* Its `hidden` is the buffer to mix into. */
static SDL_AudioDevice *open_device;

/* Changes the device's format to the nearest that the player takes; SDL converts. */
static bool open_sdl_device(SDL_AudioDevice *device) {
    SDL_AudioSpec *spec = &device->spec;
    spec->format = spec->format == SDL_AUDIO_S16 ? SDL_AUDIO_S16 : SDL_AUDIO_F32;
    spec->channels = SDL_min(spec->channels, 2);
    spec->freq = SDL_clamp(spec->freq, LOWEST_RATE, HIGHEST_RATE);
    if (Brinebox_SharesSpeaker()) *spec = (SDL_AudioSpec){SDL_AUDIO_F32, 2, SHARED_RATE};
    device->hidden = SDL_calloc(device->sample_frames, SDL_AUDIO_FRAMESIZE(*spec));
    if (!device->hidden) return false;
    bb_sample_format format = spec->format == SDL_AUDIO_S16 ? BB_SAMPLES_INT16 : BB_SAMPLES_FLOAT;
    if (!Brinebox_OpenSpeaker(spec->freq, spec->channels, format, device->sample_frames)) return false;
    open_device = device;
    return true;
}

static void close_sdl_device(SDL_AudioDevice *device) {
    if (device == open_device) {
        Brinebox_CloseSpeaker();
        open_device = NULL;
    }
    SDL_free(device->hidden);
    device->hidden = NULL;
}

static Uint8 *get_buffer(SDL_AudioDevice *device, int *) { return (Uint8 *)device->hidden; }

static bool wait_for_device(SDL_AudioDevice *) {
    Brinebox_WaitForSpeaker();
    return true;
}

static bool play(SDL_AudioDevice *device, const Uint8 *, int size) {
    Brinebox_Play(device->hidden, size / SDL_AUDIO_FRAMESIZE(device->spec));
    return true;
}

bool Brinebox_MixAudio(void) { return SDL_PlaybackAudioThreadIterate(open_device); }

static bool start(SDL_AudioDriverImpl *driver) {
    driver->OpenDevice = open_sdl_device;
    driver->CloseDevice = close_sdl_device;
    driver->GetDeviceBuf = get_buffer;
    driver->WaitDevice = wait_for_device;
    driver->PlayDevice = play;
    driver->ProvidesOwnCallbackThread = !__brinebox_has_threads;
    driver->OnlyHasDefaultPlaybackDevice = true;
    return true;
}

AudioBootStrap PRIVATEAUDIO_bootstrap = {"brinebox", "Brinebox", start};

#endif
