/* Opens a sound stream, so that the page has a mute button, and never ends. Argument: spin, or
 * flood to print and send messages as fast as it can. */
#include <brinebox.h>
#include <stdio.h>

int main(int argc, char **argv) {
    bb_audio audio;
    bb_audio_open(&(bb_audio_desc){0}, &audio);
    puts("running away");
    for (volatile bool floods = !strcmp(argv[1], "flood");;) {
        if (!floods) continue;
        puts("and away");
        bb_message_send("[1, 2, 3]");
    }
}
