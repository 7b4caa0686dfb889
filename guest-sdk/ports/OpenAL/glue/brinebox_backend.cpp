// OpenAL Soft's playback device: a thread that mixes into the game's sound stream. There is only one
// stream, so while SDL's speaker is open it has the stream, and adds this sound to its own.
#include "config.h"

#include "brinebox_backend.h"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <mutex>
#include <thread>
#include <vector>

#include <brinebox.h>

#include "core/device.h"

namespace {

constexpr std::string_view device_name = "Brinebox";
constexpr unsigned channels = 2;
// As SHARED_RATE, in SDL's backend.
constexpr unsigned rate = 48000;
constexpr unsigned update_frames = rate / 100;
// How many updates mixing runs ahead by.
constexpr unsigned lead = 4;

// It guards all three.
std::mutex mutex;
DeviceBase *playing;
bool is_lent;
// Zero while it is not ours.
bb_audio stream;

int open_stream() {
    bb_audio_desc desc{rate, channels, BB_SAMPLES_FLOAT, (lead + 1) * update_frames};
    return bb_audio_open(&desc, &stream);
}

void close_stream() {
    if (stream.id) bb_audio_close(stream);
    stream = {};
}

class Playback final : public BackendBase {
public:
    using BackendBase::BackendBase;
    ~Playback() override { stop(); }

    void open(std::string_view name) override {
        if (!name.empty() && name != device_name) {
            throw al::backend_exception{al::backend_error::NoDevice, "there is no device {}", name};
        }
        mDeviceName = device_name;
    }

    bool reset() override {
        mDevice->FmtChans = DevFmtStereo;
        mDevice->FmtType = DevFmtFloat;
        mDevice->mSampleRate = rate;
        mDevice->mUpdateSize = update_frames;
        mDevice->mBufferSize = (lead + 1) * mDevice->mUpdateSize;
        setDefaultWFXChannelOrder();
        return true;
    }

    void start() override {
        std::lock_guard guard{mutex};
        if (int error = playing ? EBUSY : is_lent ? 0 : open_stream()) {
            throw al::backend_exception{al::backend_error::DeviceError,
                                        "cannot open the sound stream: {}", std::strerror(error)};
        }
        try {
            is_playing = true;
            mixer = std::thread{&Playback::mix, this};
            playing = mDevice;
        } catch (const std::exception &error) {
            close_stream();
            throw al::backend_exception{al::backend_error::DeviceError,
                                        "cannot start the mixer's thread: {}", error.what()};
        }
    }

    void stop() override {
        if (!mixer.joinable()) return;
        is_playing = false;
        mixer.join();
        std::lock_guard guard{mutex};
        // A game that plays a sound and leaves should be heard to the end.
        if (stream.id) bb_audio_wait(stream, 0, BB_MILLISECONDS(200));
        close_stream();
        playing = nullptr;
    }

private:
    void mix() {
        std::vector<float> samples(update_frames * channels);
        while (is_playing) {
            std::unique_lock guard{mutex};
            bb_audio waited_for = stream;
            guard.unlock();
            if (!waited_for.id) {
                std::this_thread::sleep_for(std::chrono::milliseconds{20});
            } else if (bb_audio_wait(waited_for, lead * update_frames, BB_MILLISECONDS(100)) == 0) {
                guard.lock();
                if (!stream.id) continue;
                mDevice->renderSamples(samples.data(), update_frames, channels);
                bb_audio_push(stream, samples.data(), update_frames, nullptr);
            }
        }
    }

    std::atomic<bool> is_playing{false};
    std::thread mixer;
};

struct Factory final : BackendFactory {
    bool init() override { return true; }
    bool querySupport(BackendType type) override { return type == BackendType::Playback; }

    std::vector<std::string> enumerate(BackendType type) override {
        return std::vector<std::string>(querySupport(type), std::string{device_name});
    }

    BackendPtr createBackend(DeviceBase *device, BackendType type) override {
        return querySupport(type) ? std::make_unique<Playback>(device) : nullptr;
    }
};

} // namespace

BackendFactory &brinebox_backend() {
    static Factory factory;
    return factory;
}

extern "C" void Brinebox_LendStream(bool lent) {
    std::lock_guard guard{mutex};
    is_lent = lent;
    if (lent) close_stream();
    if (!lent && playing) open_stream();
}

extern "C" void Brinebox_AddOpenAL(float *samples, uint32_t frames) {
    std::lock_guard guard{mutex};
    float own[update_frames * channels];
    for (unsigned some; playing && frames > 0; frames -= some) {
        some = std::min(frames, update_frames);
        playing->renderSamples(own, some, channels);
        for (unsigned i = 0; i < some * channels; i++) *samples++ += own[i];
    }
}
