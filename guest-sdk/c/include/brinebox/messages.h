/* JSON values to and from whatever hosts the game. Include <brinebox.h> instead. */
#ifndef BRINEBOX_MESSAGES_H
#define BRINEBOX_MESSAGES_H

#include "abi.generated.h"

/* Sends one JSON value; EINVAL if it is not that. With nobody listening it is dropped. */
static inline int bb_message_send(const char *json) {
    return bb_sys_message_send(json, strlen(json));
}

/* Takes the next message as a C string; EAGAIN if none waits. With ERANGE it stays, and needs a
 * capacity of `*length + 1`. `length` may be null. */
static inline int bb_message_receive(char *buffer, size_t capacity, size_t *length) {
    size_t found = 0;
    int error = bb_sys_message_receive(buffer, capacity ? capacity - 1 : 0, &found);
    if (!error) buffer[found] = '\0';
    if (length) *length = found;
    return error;
}

#endif
