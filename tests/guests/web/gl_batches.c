/* Sends the batches in a file, with no encoder. Each is its length, whether it swaps, and its bytes.
 * It prints each one's errors, or else why the context was lost, and then makes another. */
#include <assert.h>
#include <brinebox.h>
#include <stdio.h>

static uint32_t batch[1 << 18], reply[1 << 19];

int main(int argc, char **argv) {
    FILE *file = fopen(argv[1], "rb");
    bb_surface surface;
    assert(file && !bb_surface_open(&(bb_surface_desc){.frames_per_second = BB_UNPACED}, &surface));
    uint32_t context = 0, header[2];
    while (fread(header, sizeof header, 1, file)) {
        size_t length = fread(batch, 1, header[0], file);
        if (!context) assert(!bb_sys_gl_open(&(bb_gl_settings){8, 8, BB_GL_DEPTH}, &context));
        if (header[1] ? bb_sys_gl_swap(context, surface.id, batch, length, reply)
                      : bb_sys_gl_ask(context, batch, length, reply, sizeof reply, &length)) {
            char sentence[512];
            assert(!bb_sys_gl_explain(context, sentence, sizeof sentence) && !bb_sys_gl_close(context));
            printf("lost: %s\n", sentence);
            context = 0;
        } else {
            printf("errors %#x\n", reply[0]);
        }
    }
}
