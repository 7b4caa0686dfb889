// OpenAL Soft's playback device: a thread that mixes into the game's sound stream.
#include "config.h"

#include "brinebox_backend.h"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <thread>
#include <vector>

#include <brinebox.h>

#include "core/device.h"

namespace {

constexpr std::string_view device_name = "Brinebox";
constexpr unsigned channels = 2;
constexpr unsigned updates_a_second = 100;
// How many updates mixing runs ahead by.
constexpr unsigned lead = 4;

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
        mDevice->mSampleRate = std::clamp(mDevice->mSampleRate, 8000u, 192000u);
        mDevice->mUpdateSize = mDevice->mSampleRate / updates_a_second;
        mDevice->mBufferSize = (lead + 1) * mDevice->mUpdateSize;
        setDefaultWFXChannelOrder();
        return true;
    }

    void start() override {
        bb_audio_desc desc{mDevice->mSampleRate, channels, BB_SAMPLES_FLOAT, mDevice->mBufferSize};
        if (int error = bb_audio_open(&desc, &stream)) {
            throw al::backend_exception{al::backend_error::DeviceError,
                                        "cannot open the sound stream: {}", std::strerror(error)};
        }
        try {
            is_playing = true;
            mixer = std::thread{&Playback::mix, this};
        } catch (const std::exception &error) {
            bb_audio_close(stream);
            throw al::backend_exception{al::backend_error::DeviceError,
                                        "cannot start the mixer's thread: {}", error.what()};
        }
    }

    void stop() override {
        if (!mixer.joinable()) return;
        is_playing = false;
        mixer.join();
        // A game that plays a sound and leaves should be heard to the end.
        bb_audio_wait(stream, 0, BB_MILLISECONDS(200));
        bb_audio_close(stream);
    }

private:
    void mix() {
        unsigned frames = mDevice->mUpdateSize;
        std::vector<float> samples(frames * channels);
        while (is_playing) {
            if (bb_audio_wait(stream, lead * frames, BB_MILLISECONDS(100)) != 0) continue;
            mDevice->renderSamples(samples.data(), frames, channels);
            bb_audio_push(stream, samples.data(), frames, nullptr);
        }
    }

    bb_audio stream{};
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
