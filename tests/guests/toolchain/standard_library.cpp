// Exceptions, streams, the file system, threads and SIMD.
#include <brinebox.h>
#include <wasm_simd128.h>

#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <mutex>
#include <stdexcept>
#include <thread>

namespace fs = std::filesystem;

struct Announces {
    const char *text;
    ~Announces() { std::cout << text << '\n'; }
};

static void throws(int level) {
    Announces unwinding{"unwound"};
    throw std::out_of_range("level " + std::to_string(level));
}

static void files() {
    fs::create_directories("saves/slot");
    std::ofstream("saves/slot/score") << 42 << ' ' << 2.5;
    fs::copy_file("saves/slot/score", "saves/best");
    fs::copy_file("saves/slot/score", "saves/best", fs::copy_options::overwrite_existing);
    int score = 0;
    double time = 0;
    std::ifstream("saves/best") >> score >> time;
    std::cout << score << ' ' << time << ' ' << fs::file_size("saves/best") << '\n';
    std::cout << std::distance(fs::recursive_directory_iterator("saves"), {}) << " entries, ";
    std::cout << fs::remove_all("saves") << " removed\n";
    try {
        std::cout << fs::file_size("saves/best");
    } catch (const fs::filesystem_error &error) {
        std::cout << error.code().message() << '\n';
    }
}

static void threads() {
    std::mutex mutex;
    int caught = 0;
    auto work = [&] {
        for (int round = 0; round < 100; round++) {
            try {
                throw round;
            } catch (int thrown) {
                std::lock_guard lock(mutex);
                caught += thrown == round;
            }
        }
    };
    try {
        std::thread first(work), second(work);
        first.join();
        second.join();
    } catch (const std::system_error &) {
        work();
    }
    std::cout << caught << " caught\n";
}

int main(int count, char **) {
    try {
        throws(3);
    } catch (const std::logic_error &error) {
        std::cout << error.what() << '\n';
    }
    files();
    threads();
    v128_t squares = wasm_i32x4_mul(wasm_i32x4_splat(count + 2), wasm_i32x4_make(1, 2, 3, 4));
    std::cout << wasm_i32x4_extract_lane(squares, 3) << '\n';
    if (FILE *file = std::tmpfile()) std::cout << 0.25L << '\n', std::fclose(file);
}
