/* Takes one message for each event and sends it back, until it gets "end". */
#include <assert.h>
#include <brinebox.h>
#include <stdlib.h>

int main(void) {
    bb_event event;
    while (bb_event_wait(&event, BB_FOREVER) && event.type == BB_EVENT_MESSAGE) {
        size_t length;
        if (bb_message_receive(NULL, 0, &length) != ERANGE) continue;
        char *text = malloc(length + 1);
        assert(!bb_message_receive(text, length + 1, NULL));
        if (!strcmp(text, "\"end\"")) return 0;
        assert(!bb_message_send(text));
        free(text);
    }
    return 1;
}
