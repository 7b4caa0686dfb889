/* Brinebox's own calls. */
#include <brinebox.h>

#include "case.h"

static int fetch(const char *url, size_t expected) {
    bb_fetch request;
    bb_response response;
    size_t size;
    return bb_fetch_start(&(bb_fetch_desc){.url = url}, &request) ||
           bb_fetch_response(request, BB_FOREVER, &response) ||
           bb_fetch_read_all(request, megabytes, sizeof megabytes, &size) || size != expected ||
           bb_fetch_close(request);
}

static int echo(bb_socket socket, size_t size) {
    bb_socket_message message;
    return bb_socket_send(socket, megabytes, size, BB_FOREVER) ||
           bb_socket_receive(socket, megabytes, size, BB_FOREVER, &message);
}

static void count(void *total) {
    ++*(long *)total;
}

static void time_window(void) {
    bb_surface surface;
    check(!bb_surface_open(&(bb_surface_desc){320, 200, .frames_per_second = BB_UNPACED}, &surface), "open a surface");
    TIME_CALL("bb_surface_present_320x200", bb_surface_present(surface, &(bb_frame){megabytes, 320, 200}));
    TIME_CALL("bb_surface_set_title", bb_surface_set_title(surface, step & 1 ? "one" : "two"));
    bb_cursor cursor = {.pixels = megabytes, .width = 32, .height = 32};
    TIME("bb_surface_set_cursor", (cursor.hot_x = step & 1, check(!bb_surface_set_cursor(surface, &cursor), "set it")));
    TIME_CALL("bb_surface_set_pointer", bb_surface_set_pointer(surface, step & 1 ? BB_POINTER_HIDDEN : BB_POINTER_VISIBLE));
    TIME_CALL("bb_monitor_read", bb_monitor_read(&(bb_monitor){0}));
    TIME("bb_event_poll", bb_event_poll(&(bb_event){0}));
    TIME_CALL("bb_input_read", bb_input_read(&(bb_input){0}));
    TIME_CALL("bb_touch_read", bb_touch_read(&(bb_touches){0}));
}

static void time_sound(void) {
    bb_audio audio;
    check(!bb_audio_open(&(bb_audio_desc){.capacity = 4 * 48000}, &audio), "open a stream");
    TIME_CALL("bb_audio_push_1_frame", bb_audio_push(audio, megabytes, 1, NULL));
    TIME_CALL("bb_audio_get_status", bb_audio_get_status(audio, &(bb_audio_status){0}));
    bb_audio_close(audio);
}

static void time_network(const char *socket_url) {
    TIME_CALL("bb_fetch_4_KiB", fetch("small.bin", 4096));
    TIME_CALL("bb_fetch_1_MiB", fetch("medium.bin", 1 << 20));
    TIME_CALL("bb_fetch_10_MB", fetch("large.bin", 10000000));
    bb_socket socket;
    check(!bb_socket_connect(&(bb_socket_desc){.url = socket_url}, &socket), "connect");
    check(!bb_socket_wait_open(socket, BB_FOREVER), "open the socket");
    TIME_CALL("bb_socket_echo_100_bytes", echo(socket, 100));
    TIME_CALL("bb_socket_echo_100_KiB", echo(socket, 100 << 10));
    TIME_CALL("bb_socket_echo_1_MiB", echo(socket, 1 << 20));
    bb_socket_close(socket);
}

void time_sdk(const char *socket_url) {
    static long jobs;
    TIME("bb_main_post_and_pump", (bb_main_post(count, &jobs), bb_main_pump()));
    TIME_CALL("bb_message_send", bb_message_send("{\"score\": 100}"));
    TIME_CALL("bb_prefetch", bb_prefetch("asset.bin"));
    TIME_CALL("bb_file_progress", bb_file_progress("asset.bin", &(bb_progress){0}));
    TIME_CALL("bb_try_read_4_KiB", bb_try_read("asset.bin", 0, megabytes, 4096, &(size_t){0}));
    time_network(socket_url);
    time_sound();
    time_window();
}
