/* The calls in which SDL_mixer 1.2 differs from SDL2_mixer, which does all the rest under its own
 * names. The headers here are SDL2's, but a function named SDL_… is SDL 1.2's. */
#include <SDL.h>

typedef struct Mix_Chunk Mix_Chunk;
typedef struct Mix_Music Mix_Music;

enum { MOD = 3, MP3 = 6, MP3_BY_MAD = 7, MOD_BY_MODPLUG = 9 };

typedef struct RWops12 RWops12;
struct RWops12 {
    int (*seek)(RWops12 *, int offset, int whence);
    int (*read)(RWops12 *, void *items, int size, int count);
    int (*write)(RWops12 *, const void *items, int size, int count);
    int (*close)(RWops12 *);
};

SDL_RWops *SDL2_SDL_AllocRW(void);
void SDL2_SDL_FreeRW(SDL_RWops *);
int SDL2_Mix_Init(int flags);
int SDL2_Mix_SetMusicPosition(double seconds);
int SDL2_Mix_FadeInMusicPos(Mix_Music *, int plays, int milliseconds, double seconds);
void SDL2_Mix_HookMusicFinished(void (*hook)(void));
Mix_Chunk *SDL2_Mix_LoadWAV_RW(SDL_RWops *, int closes);
Mix_Music *SDL2_Mix_LoadMUSType_RW(SDL_RWops *, int type, int closes);
int Mix_GetMusicType(const Mix_Music *);
int Mix_ModMusicJumpToOrder(int order);

const SDL_version *Mix_Linked_Version(void) {
    static const SDL_version version = {1, 2, 12};
    return &version;
}

int Mix_Init(int flags) {
    /* MP3, Ogg and MIDI are each one bit higher in SDL2_mixer. */
    int ready = SDL2_Mix_Init((flags & 0x3) | (flags & 0x1c) << 1);
    return (ready & 0x3) | (ready >> 1 & 0x1c);
}

static SDL_AudioCallback mix_channels;
static _Thread_local SDL_bool is_mixing;

static void mix(void *context, Uint8 *samples, int size) {
    is_mixing = SDL_TRUE;
    mix_channels(context, samples, size);
    is_mixing = SDL_FALSE;
}

/* The mixer plays on SDL 1.2's one device, so that the game's SDL_LockAudio, SDL_PauseAudio and
 * SDL_MixAudio apply to it, and it gets the very format that the game asked for. */
SDL_AudioDeviceID Mix12_OpenAudioDevice(const char *name, int records, const SDL_AudioSpec *wanted,
                                        SDL_AudioSpec *obtained, int allowed_changes) {
    mix_channels = wanted->callback;
    *obtained = *wanted;
    obtained->callback = mix;
    return SDL_OpenAudio(obtained, NULL) == 0;
}

void Mix12_CloseAudioDevice(SDL_AudioDeviceID device) { SDL_CloseAudio(); }
void Mix12_PauseAudioDevice(SDL_AudioDeviceID device, int pauses) { SDL_PauseAudio(pauses); }
void Mix12_LockAudioDevice(SDL_AudioDeviceID device) { SDL_LockAudio(); }
void Mix12_UnlockAudioDevice(SDL_AudioDeviceID device) { SDL_UnlockAudio(); }

static void (*music_finished)(void);

/* In 1.2 a tune that is halted does not call the hook, which in many games starts the next. */
static void report_natural_end(void) {
    if (is_mixing && music_finished) music_finished();
}

void Mix_HookMusicFinished(void (*hook)(void)) {
    music_finished = hook;
    SDL2_Mix_HookMusicFinished(report_natural_end);
}

/* In 1.2 a position in a tracker's module is a pattern's place in its order, not a time. */
static int jump_to(int pattern) { return Mix_ModMusicJumpToOrder(pattern) < 0 ? -1 : 0; }

int Mix_SetMusicPosition(double position) {
    SDL_bool is_module = Mix_GetMusicType(NULL) == MOD;
    return is_module ? jump_to(position) : SDL2_Mix_SetMusicPosition(position);
}

int Mix_FadeInMusicPos(Mix_Music *music, int plays, int milliseconds, double position) {
    SDL_bool jumps = position > 0 && Mix_GetMusicType(music) == MOD;
    int status = SDL2_Mix_FadeInMusicPos(music, plays, milliseconds, jumps ? 0 : position);
    return status == 0 && jumps ? jump_to(position) : status;
}

static Sint64 seek(SDL_RWops *stream, Sint64 offset, int whence) {
    RWops12 *source = stream->hidden.unknown.data1;
    return offset == (int)offset ? source->seek(source, offset, whence) : -1;
}

static Sint64 size(SDL_RWops *stream) {
    Sint64 position = seek(stream, 0, RW_SEEK_CUR), end = seek(stream, 0, RW_SEEK_END);
    seek(stream, position, RW_SEEK_SET);
    return end;
}

static size_t read_items(SDL_RWops *stream, void *items, size_t size, size_t count) {
    RWops12 *source = stream->hidden.unknown.data1;
    int got = source->read(source, items, size, count);
    return SDL_max(got, 0);
}

static int close_stream(SDL_RWops *stream) {
    RWops12 *owned = stream->hidden.unknown.data2;
    SDL2_SDL_FreeRW(stream);
    return owned ? owned->close(owned) : 0;
}

/* SDL2's kind of stream, which must be closed whether or not the source is to be. */
static SDL_RWops *adapt(RWops12 *source, int closes) {
    SDL_RWops *stream = source ? SDL2_SDL_AllocRW() : NULL;
    if (stream) {
        *stream = (SDL_RWops){.size = size, .seek = seek, .read = read_items, .close = close_stream};
        stream->hidden.unknown.data1 = source;
        stream->hidden.unknown.data2 = closes ? source : NULL;
    }
    return stream;
}

Mix_Chunk *Mix_LoadWAV_RW(RWops12 *source, int closes) {
    return SDL2_Mix_LoadWAV_RW(adapt(source, closes), 1);
}

Mix_Music *Mix_LoadMUSType_RW(RWops12 *source, int type, int closes) {
    type = type == MP3_BY_MAD ? MP3 : type == MOD_BY_MODPLUG ? MOD : type;
    return SDL2_Mix_LoadMUSType_RW(adapt(source, closes), type, 1);
}

Mix_Music *Mix_LoadMUS_RW(RWops12 *source) { return Mix_LoadMUSType_RW(source, 0, 0); }
