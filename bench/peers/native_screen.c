/* Natively, to present a frame is to copy it. */
#include <brinebox.h>

/* Not static, or the compiler would drop the copy. */
uint32_t screen[1920 * 1080];

int bb_sys_surface_present(uint32_t surface, const bb_frame *frame) {
    memcpy(screen, frame->pixels, sizeof *screen * frame->width * frame->height);
    return 0;
}
