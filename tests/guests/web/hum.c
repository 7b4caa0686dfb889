/* Plays 440 Hz for ever, at a rate that no device has, and prints each second that it has played. */
#include <assert.h>
#include <brinebox.h>
#include <math.h>
#include <stdio.h>

enum { RATE = 11000, BLOCK = RATE / 20 };

int main(void) {
    float block[BLOCK];
    for (int index = 0; index < BLOCK; index++) block[index] = 0.5 * sin(2 * M_PI * 440 * index / RATE);
    bb_audio audio;
    assert(!bb_audio_open(&(bb_audio_desc){.rate = RATE, .channels = 1}, &audio));
    for (int blocks = 1;; blocks++) {
        uint32_t accepted;
        assert(!bb_audio_wait(audio, 3 * BLOCK, BB_FOREVER));
        assert(!bb_audio_push(audio, block, BLOCK, &accepted));
        if (blocks % 20 == 0) printf("%d s\n", blocks / 20);
    }
}
