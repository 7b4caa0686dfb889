/* The linker sends these calls here, if a game maps files. */
#include "mapping_hooks.h"

#include <wasi/api.h>

const struct mapping_hooks *_Atomic __brinebox_mapping_hooks;

#define HOOK(name, ...) \
    if (__brinebox_mapping_hooks) __brinebox_mapping_hooks->name(__VA_ARGS__)
#define WRAP(name, ...)             \
    int __real_##name(__VA_ARGS__); \
    int __wrap_##name(__VA_ARGS__)

static uint64_t total(const __wasi_iovec_t *parts, size_t count) {
    uint64_t sum = 0;
    while (count--) sum += parts++->buf_len;
    return sum;
}

WRAP(__wasi_fd_read, int descriptor, const __wasi_iovec_t *parts, size_t count, size_t *done) {
    HOOK(before_access, descriptor, -1, total(parts, count));
    return __real___wasi_fd_read(descriptor, parts, count, done);
}

WRAP(__wasi_fd_pread, int descriptor, const __wasi_iovec_t *parts, size_t count, int64_t offset, size_t *done) {
    HOOK(before_access, descriptor, offset, total(parts, count));
    return __real___wasi_fd_pread(descriptor, parts, count, offset, done);
}

WRAP(__wasi_fd_write, int descriptor, const __wasi_iovec_t *parts, size_t count, size_t *done) {
    HOOK(before_access, descriptor, -1, total(parts, count));
    int error = __real___wasi_fd_write(descriptor, parts, count, done);
    if (!error) HOOK(after_write, descriptor, -1, *done);
    return error;
}

WRAP(__wasi_fd_pwrite, int descriptor, const __wasi_iovec_t *parts, size_t count, int64_t offset, size_t *done) {
    HOOK(before_access, descriptor, offset, total(parts, count));
    int error = __real___wasi_fd_pwrite(descriptor, parts, count, offset, done);
    if (!error) HOOK(after_write, descriptor, offset, *done);
    return error;
}

WRAP(__wasi_fd_filestat_set_size, int descriptor, uint64_t size) {
    __wasi_filestat_t before = {.size = size};
    if (__brinebox_mapping_hooks) (void)__wasi_fd_filestat_get(descriptor, &before);
    int error = __real___wasi_fd_filestat_set_size(descriptor, size);
    if (!error) HOOK(after_resize, descriptor, before.size, size);
    return error;
}

WRAP(__wasi_fd_sync, int descriptor) {
    HOOK(before_access, descriptor, 0, INT64_MAX);
    return __real___wasi_fd_sync(descriptor);
}

WRAP(__wasi_fd_datasync, int descriptor) {
    HOOK(before_access, descriptor, 0, INT64_MAX);
    return __real___wasi_fd_datasync(descriptor);
}

WRAP(__wasi_poll_oneoff, const void *subscriptions, void *events, size_t count, size_t *done) {
    HOOK(at_pause);
    return __real___wasi_poll_oneoff(subscriptions, events, count, done);
}

WRAP(bb_sys_event_wait, uint64_t timeout, void *event) {
    HOOK(at_pause);
    return __real_bb_sys_event_wait(timeout, event);
}

WRAP(bb_sys_surface_present, uint32_t surface, const void *frame) {
    HOOK(at_pause);
    return __real_bb_sys_surface_present(surface, frame);
}
