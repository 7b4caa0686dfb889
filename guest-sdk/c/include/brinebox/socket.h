/* WebSockets; see net.h. Include <brinebox.h> instead. */
#ifndef BRINEBOX_SOCKET_H
#define BRINEBOX_SOCKET_H

#include "fetch.h"

typedef struct bb_socket { uint32_t id; } bb_socket;

typedef struct bb_socket_desc {
    const char *url;       /* ws://, wss://, or relative to the game's own */
    const char *protocols; /* subprotocols to offer, separated by commas; none by default */
} bb_socket_desc;

/* Starts to connect without waiting. EMFILE if 16 are open. */
static inline int bb_socket_connect(const bb_socket_desc *desc, bb_socket *socket) {
    bb_sys_span url = bb_sys_span_of(desc->url), protocols = bb_sys_span_of(desc->protocols);
    socket->id = 0;
    return url.data ? bb_sys_socket_connect(url.data, url.size, protocols.data, protocols.size, &socket->id) : EINVAL;
}

/* Waits for the server to accept. Sending and receiving also do. */
static inline int bb_socket_wait_open(bb_socket socket, uint64_t timeout) {
    return bb_sys_socket_wait_open(socket.id, timeout);
}

/* The subprotocol that the server chose; ERANGE if cut short. */
static inline int bb_socket_protocol(bb_socket socket, char *name, size_t capacity) {
    size_t length;
    return bb_sys_end_text(bb_sys_socket_protocol(socket.id, name, capacity, &length), name, capacity, &length);
}

/* Queues a binary message, once there is room. ENOTCONN after either side has closed. */
static inline int bb_socket_send(bb_socket socket, const void *data, size_t size, uint64_t timeout) {
    return bb_sys_socket_send(socket.id, BB_SOCKET_BINARY, data, size, timeout);
}

/* As bb_socket_send, for a text message; EILSEQ if it is not UTF-8. */
static inline int bb_socket_send_text(bb_socket socket, const char *text, uint64_t timeout) {
    return bb_sys_socket_send(socket.id, BB_SOCKET_TEXT, text, strlen(text), timeout);
}

/* Takes the next message. With ERANGE it stays, and needs a capacity of `message->size`. */
static inline int bb_socket_receive(bb_socket socket, void *buffer, size_t capacity, uint64_t timeout, bb_socket_message *message) {
    return bb_sys_socket_receive(socket.id, buffer, capacity, timeout, message);
}

/* Says goodbye, after what is queued; receive until BB_SOCKET_CLOSED to know that all arrived.
 * `code` is 1000 (or 0 for that), or from 3000 to 4999. `reason` is null, or up to 123 bytes. */
static inline int bb_socket_finish(bb_socket socket, uint32_t code, const char *reason) {
    bb_sys_span text = bb_sys_span_of(reason);
    return bb_sys_socket_finish(socket.id, code ? code : 1000, text.data, text.size);
}

/* Why the socket failed, or an empty message. */
static inline bb_error bb_socket_error(bb_socket socket) {
    bb_error why;
    size_t length, capacity = sizeof why.message;
    bb_sys_end_text(bb_sys_socket_error(socket.id, why.message, capacity, &length), why.message, capacity, &length);
    return why;
}

/* Frees a socket, and drops its connection once what is queued has had a second to go. Every socket needs this. */
static inline int bb_socket_close(bb_socket socket) {
    return bb_sys_socket_close(socket.id);
}

#endif
