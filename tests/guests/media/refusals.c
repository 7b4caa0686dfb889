/* Gives each call bad pointers, sizes, strides and handles, and prints whatever it accepts. */
#include <brinebox.h>
#include <math.h>
#include <stdio.h>

#define EXPECT(error, ...) expect(error, __VA_ARGS__, #__VA_ARGS__)
#define SURFACE(...) (&(bb_surface_desc){__VA_ARGS__})
#define FRAME(...) (&(bb_frame){__VA_ARGS__})
#define AUDIO(...) (&(bb_audio_desc){__VA_ARGS__})

static void expect(int wanted, int got, const char *call) {
    if (got != wanted) printf("%s gave %d, not %d\n", call, got, wanted);
}

static char memory[2 * BB_MAX_MESSAGE_BYTES];
/* Just inside the memory, so that anything but a few bytes runs off its end; and far outside. */
static void *edge, *const wild = (void *)0xfffffffe;

static void video(void) {
    bb_surface surface, other;
    EXPECT(EBADF, bb_surface_present((bb_surface){0}, FRAME(memory, 1, 1)));
    EXPECT(EFAULT, bb_sys_surface_open(edge, &surface.id));
    EXPECT(EFAULT, bb_sys_surface_open(SURFACE(0), wild));
    EXPECT(ERANGE, bb_surface_open(SURFACE(8193, 1), &surface));
    EXPECT(EINVAL, bb_surface_open(SURFACE(0, 1), &surface));
    EXPECT(EINVAL, bb_surface_open(SURFACE(.scaling = 2), &surface));
    EXPECT(EINVAL, bb_surface_open(SURFACE(.frames_per_second = NAN), &surface));
    EXPECT(EINVAL, bb_surface_open(SURFACE(.frames_per_second = -60), &surface));
    EXPECT(EINVAL, bb_surface_open(SURFACE(.frames_per_second = 1e-30), &surface));
    EXPECT(EILSEQ, bb_surface_open(SURFACE(.title = "\xff"), &surface));
    EXPECT(0, bb_surface_open(SURFACE(.frames_per_second = BB_UNPACED), &surface));
    EXPECT(EBUSY, bb_surface_open(SURFACE(0), &other));

    EXPECT(EFAULT, bb_sys_surface_configure(surface.id, wild));
    EXPECT(EFAULT, bb_sys_surface_set_title(surface.id, edge, 100));
    EXPECT(EMSGSIZE, bb_sys_surface_set_title(surface.id, memory, 1025));
    EXPECT(EINVAL, bb_surface_set_pointer(surface, 3));
    EXPECT(EINVAL, bb_surface_set_window_size(surface, 0, 1));
    EXPECT(ERANGE, bb_surface_set_window_size(surface, 1, 8193));
    EXPECT(EFAULT, bb_surface_set_cursor(surface, edge));
    EXPECT(EFAULT, bb_surface_set_cursor(surface, &(bb_cursor){0, edge, 8, 8}));
    EXPECT(EINVAL, bb_surface_set_cursor(surface, &(bb_cursor){BB_CURSOR_HAND + 1}));
    EXPECT(EINVAL, bb_surface_set_cursor(surface, &(bb_cursor){0, memory, 8, 8, 8, 0}));
    EXPECT(ERANGE, bb_surface_set_cursor(surface, &(bb_cursor){0, memory, 1, BB_CURSOR_SIDE + 1}));
    EXPECT(EFAULT, bb_monitor_read(edge));
    EXPECT(EFAULT, bb_input_read_locks(wild));
    int choice;
    EXPECT(EFAULT, bb_dialog_show(&(bb_dialog_desc){0}, wild));
    EXPECT(EINVAL, bb_dialog_show(&(bb_dialog_desc){.default_button = 1}, &choice));
    EXPECT(EFAULT, bb_sys_dialog_show(&(bb_sys_dialog){.buttons = edge, .button_count = 8}, &choice));
    bb_sys_dialog long_winded = {.text = {memory, BB_DIALOG_TEXT_BYTES + 1}, .buttons = (void *)memory, 1};
    EXPECT(EMSGSIZE, bb_sys_dialog_show(&long_winded, &choice));
    EXPECT(EFAULT, bb_surface_present(surface, edge));
    EXPECT(EFAULT, bb_surface_present(surface, FRAME(edge, 1, 1)));
    EXPECT(EFAULT, bb_surface_present(surface, FRAME(wild, 1, 1)));
    EXPECT(EFAULT, bb_surface_present(surface, FRAME(memory, 8192, 8192)));
    EXPECT(EFAULT, bb_surface_present(surface, FRAME(memory, 1, 3, INT32_MAX)));
    EXPECT(EFAULT, bb_surface_present(surface, FRAME(memory, 1, 3, INT32_MIN)));
    EXPECT(EFAULT, bb_surface_present(surface, FRAME(memory, 1, 4097, 1 << 20)));
    EXPECT(EINVAL, bb_surface_present(surface, FRAME(memory, 2, 2, 7)));
    EXPECT(EINVAL, bb_surface_present(surface, FRAME(memory, 2, 2, -7)));
    EXPECT(EINVAL, bb_surface_present(surface, FRAME(memory, 0, 1)));
    EXPECT(EINVAL, bb_surface_present(surface, FRAME(memory, 1, 0)));
    EXPECT(EINVAL, bb_surface_present(surface, FRAME(memory, 1, 1, 0, 2)));
    EXPECT(ERANGE, bb_surface_present(surface, FRAME(memory, 1, UINT32_MAX)));
    EXPECT(0, bb_surface_present(surface, FRAME(memory, 8192, 1)));

    EXPECT(0, bb_surface_close(surface));
    EXPECT(0, bb_surface_open(SURFACE(0), &other));
    EXPECT(EBADF, bb_surface_configure(surface, SURFACE(0)));
    EXPECT(EBADF, bb_surface_set_title(surface, ""));
    EXPECT(EBADF, bb_surface_set_fullscreen(surface, true));
    EXPECT(EBADF, bb_surface_set_pointer(surface, BB_POINTER_HIDDEN));
    EXPECT(EBADF, bb_surface_present(surface, FRAME(memory, 1, 1)));
    EXPECT(EBADF, bb_surface_close(surface));
}

static void audio(void) {
    bb_audio stream, other;
    bb_audio_status status;
    uint32_t accepted;
    EXPECT(EFAULT, bb_audio_open(edge, &stream));
    EXPECT(EFAULT, bb_sys_audio_open(AUDIO(0), wild));
    EXPECT(EINVAL, bb_audio_open(AUDIO(.rate = 1), &stream));
    EXPECT(EINVAL, bb_audio_open(AUDIO(.rate = UINT32_MAX), &stream));
    EXPECT(EINVAL, bb_audio_open(AUDIO(.channels = 3), &stream));
    EXPECT(EINVAL, bb_audio_open(AUDIO(.format = 2), &stream));
    EXPECT(EINVAL, bb_audio_open(AUDIO(.capacity = 4 * 48000 + 1), &stream));
    EXPECT(0, bb_audio_open(AUDIO(.capacity = 4 * 48000), &stream));
    EXPECT(EBUSY, bb_audio_open(AUDIO(0), &other));

    EXPECT(EFAULT, bb_audio_push(stream, edge, 1, NULL));
    EXPECT(EFAULT, bb_audio_push(stream, memory, 1 << 29, NULL));
    EXPECT(EFAULT, bb_audio_push(stream, memory, 1, wild));
    EXPECT(EFAULT, bb_audio_get_status(stream, edge));
    memset(memory, 0xff, sizeof memory); /* not a number */
    EXPECT(0, bb_audio_push(stream, memory, sizeof memory / 8, &accepted));
    EXPECT(4 * 48000, accepted);
    EXPECT(ETIMEDOUT, bb_audio_wait(stream, 0, 1000));

    EXPECT(0, bb_audio_close(stream));
    EXPECT(EBADF, bb_audio_push(stream, memory, 1, NULL));
    EXPECT(EBADF, bb_audio_get_status(stream, &status));
    EXPECT(EBADF, bb_audio_wait(stream, 0, BB_FOREVER));
    EXPECT(EBADF, bb_audio_close(stream));
}

static void input_and_messages(void) {
    size_t length;
    EXPECT(EFAULT, bb_sys_event_wait(BB_FOREVER, edge));
    EXPECT(EFAULT, bb_input_read(edge));
    EXPECT(EFAULT, bb_sys_message_send(edge, 100));
    EXPECT(EFAULT, bb_sys_message_send(memory, UINT32_MAX));
    EXPECT(EMSGSIZE, bb_sys_message_send(memory, BB_MAX_MESSAGE_BYTES + 1));
    EXPECT(EILSEQ, bb_message_send("\"\xff\""));
    EXPECT(EINVAL, bb_message_send("1\n2"));
    EXPECT(EFAULT, bb_sys_message_receive(edge, 100, &length));
    EXPECT(EFAULT, bb_sys_message_receive(memory, 100, wild));
    EXPECT(EAGAIN, bb_message_receive(memory, 100, NULL));
}

int main(void) {
    edge = (char *)(__builtin_wasm_memory_size(0) * 65536) - 2;
    video();
    audio();
    input_and_messages();
    puts("done");
}
