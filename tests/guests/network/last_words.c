/* Sends the WebSocket at its first argument some messages, and exits at once. With a second
 * argument, it frees the socket first. */
#include <brinebox.h>

int main(int argc, char **argv) {
    bb_socket socket;
    if (bb_socket_connect(&(bb_socket_desc){.url = argv[1]}, &socket) || bb_socket_wait_open(socket, BB_FOREVER)) return 1;
    for (int i = 0; i < 200; i++)
        if (bb_socket_send_text(socket, "note", BB_FOREVER)) return 2;
    return argc > 2 && bb_socket_close(socket);
}
