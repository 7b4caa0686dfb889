/* Decodes a.ogg with vorbisfile, and plays it with OpenAL. */
#include <assert.h>
#include <unistd.h>

#include <AL/al.h>
#include <AL/alc.h>
#include <brinebox.h>
#include <vorbis/vorbisfile.h>

int main(void) {
    static char samples[1 << 17];
    OggVorbis_File file;
    assert(ov_fopen("a.ogg", &file) == 0);
    long size = 0;
    for (long got; (got = ov_read(&file, samples + size, sizeof samples - size, 0, 2, 1, NULL)) > 0;) {
        size += got;
    }

    ALCdevice *device = alcOpenDevice(NULL);
    /* The game has one stream, so this fails for as long as something else has it. */
    bb_audio other;
    assert(bb_audio_open(&(bb_audio_desc){0}, &other) == 0 && !alcCreateContext(device, NULL));
    bb_audio_close(other);
    alcCloseDevice(device);

    device = alcOpenDevice(NULL);
    ALCcontext *context = alcCreateContext(device, NULL);
    assert(context && alcMakeContextCurrent(context));
    ALuint buffer, source;
    alGenBuffers(1, &buffer);
    alBufferData(buffer, AL_FORMAT_MONO16, samples, size, ov_info(&file, -1)->rate);
    alGenSources(1, &source);
    alSourcei(source, AL_BUFFER, buffer);
    alSource3f(source, AL_POSITION, -1, 0, 0);
    alSourcePlay(source);
    assert(alGetError() == AL_NO_ERROR);
    for (ALint state = AL_PLAYING; state == AL_PLAYING; usleep(10000)) {
        alGetSourcei(source, AL_SOURCE_STATE, &state);
    }

    alDeleteSources(1, &source);
    alDeleteBuffers(1, &buffer);
    alcMakeContextCurrent(NULL);
    alcDestroyContext(context);
    alcCloseDevice(device);
}
