/* An optional game loop with a fixed tick rate. Include <brinebox.h> instead. */
#ifndef BRINEBOX_LOOP_H
#define BRINEBOX_LOOP_H

#include <wasi/api.h>

#include "input.h"
#include "video.h"

/* Each callback gets `user`. Only `draw` is required. */
typedef struct bb_loop_desc {
    bb_surface_desc surface;
    uint32_t ticks_per_second; /* default 60 */
    void *user;
    /* Returns 0, or an errno that bb_run returns at once. */
    int (*init)(void *user, bb_surface surface);
    void (*event)(void *user, const bb_event *event);
    /* Advances the game by one tick; false ends the loop. */
    bool (*tick)(void *user, const bb_input *input);
    /* Gives the frame to show. `blend`, from 0 to 1, is how much of the next tick has passed. */
    bb_frame (*draw)(void *user, float blend);
    /* Called after a quit event, a false tick or an error: the place to save. */
    void (*exit)(void *user);
} bb_loop_desc;

static inline uint64_t bb_loop_now_(void) {
    __wasi_timestamp_t now = 0;
    return __wasi_clock_time_get(__WASI_CLOCKID_MONOTONIC, 1, &now) ? 0 : now;
}

static inline int bb_loop_play_(const bb_loop_desc *desc, bb_surface surface) {
    const uint64_t tick = BB_MILLISECONDS(1000) / (desc->ticks_per_second ? desc->ticks_per_second : 60);
    /* A longer stall is not made up for. */
    const uint64_t longest_step = tick + BB_MILLISECONDS(100);
    /* Half a tick ahead, so that jitter never moves a tick into the next frame when the rates match. */
    uint64_t owed = tick + tick / 2;
    if (!tick) return EINVAL;
    for (uint64_t before = bb_loop_now_();;) {
        bb_event event;
        while (bb_event_poll(&event)) {
            if (desc->event) desc->event(desc->user, &event);
            if (event.type == BB_EVENT_QUIT) return 0;
        }
        for (; owed >= tick; owed -= tick) {
            bb_input input;
            bb_input_read(&input);
            if (desc->tick && !desc->tick(desc->user, &input)) return 0;
        }
        bb_frame frame = desc->draw(desc->user, (float)owed / (float)tick);
        int error = bb_surface_present(surface, &frame);
        if (error) return error;
        uint64_t now = bb_loop_now_();
        owed += now - before < longest_step ? now - before : longest_step;
        before = now;
    }
}

/* Opens the surface, and runs the game until it ends or is asked to quit. */
static inline int bb_run(const bb_loop_desc *desc) {
    bb_surface surface;
    int error = desc->draw ? bb_surface_open(&desc->surface, &surface) : EINVAL;
    if (error) return error;
    error = desc->init ? desc->init(desc->user, surface) : 0;
    if (!error) {
        error = bb_loop_play_(desc, surface);
        if (desc->exit) desc->exit(desc->user);
    }
    bb_surface_close(surface);
    return error;
}

#endif
