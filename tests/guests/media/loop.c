/* Ticks 50 times a second, shows 20 frames a second, and keeps a second of silence queued. */
#include <brinebox.h>
#include <stdio.h>

typedef struct {
    int ticks, frames;
    bb_audio audio;
} game;

static int init(void *user, bb_surface surface) {
    return bb_audio_open(&(bb_audio_desc){.rate = 8000, .capacity = 8000}, &((game *)user)->audio);
}

static bool tick(void *user, const bb_input *input) {
    return ++((game *)user)->ticks < 500;
}

static bb_frame draw(void *user, float blend) {
    static float nothing[8000][2];
    ((game *)user)->frames++;
    bb_audio_push(((game *)user)->audio, nothing, 8000, NULL);
    return (bb_frame){nothing, 1, 1};
}

static void report(void *user) {
    printf("%d %d\n", ((game *)user)->ticks, ((game *)user)->frames);
}

int main(void) {
    return bb_run(&(bb_loop_desc){
        .surface.frames_per_second = 20,
        .ticks_per_second = 50,
        .user = &(game){0},
        .init = init,
        .tick = tick,
        .draw = draw,
        .exit = report,
    });
}
