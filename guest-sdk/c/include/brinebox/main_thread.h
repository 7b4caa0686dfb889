/* Handing work to the game's main thread, which runs it whenever it presents, polls, sleeps or
 * pumps. Include <brinebox.h> instead. */
#ifndef BRINEBOX_MAIN_THREAD_H
#define BRINEBOX_MAIN_THREAD_H

#include "abi.generated.h"

/* Internal: the player runs each job through this. */
BB_EXTERN __attribute__((weak, export_name("brinebox_run_job"))) void brinebox_run_job(bb_job job, void *data);
void brinebox_run_job(bb_job job, void *data) {
    job(data);
}

/* Runs a job on the main thread and waits for it; on the main thread, runs it at once. */
static inline int bb_main_run(bb_job job, void *data) {
    return bb_sys_main_run(job, data, BB_FOREVER);
}

/* As bb_main_run, but ETIMEDOUT if the job has not begun in time, in which case it never will. */
static inline int bb_main_run_timeout(bb_job job, void *data, uint64_t timeout) {
    return bb_sys_main_run(job, data, timeout);
}

/* Queues a job, and returns at once; EAGAIN while 65536 are waiting. */
static inline int bb_main_post(bb_job job, void *data) {
    return bb_sys_main_post(job, data, 0);
}

/* As bb_main_post, for a job that runs no sooner than `delay` from now. */
static inline int bb_main_post_after(bb_job job, void *data, uint64_t delay) {
    return bb_sys_main_post(job, data, delay);
}

/* On the main thread, runs the jobs that are due; elsewhere, does nothing. */
static inline void bb_main_pump(void) {
    bb_sys_main_pump();
}

/* Whether this is the game's main thread. */
static inline bool bb_is_main_thread(void) {
    uint32_t answer = 0;
    bb_sys_main_is_current(&answer);
    return answer != 0;
}

#endif
