/* HTTP requests and WebSockets, under a browser's rules. Include <brinebox.h> instead.
 *
 * Each function gives zero or an errno. One that can wait takes a timeout, and gives EAGAIN when
 * that passes: use BB_FOREVER to block, or 0 to poll. BB_EVENT_FETCH and BB_EVENT_SOCKET say when
 * to poll; they come again only when more has come, so go on until EAGAIN. */
#ifndef BRINEBOX_NET_H
#define BRINEBOX_NET_H

#include "fetch.h"
#include "socket.h"

#endif
