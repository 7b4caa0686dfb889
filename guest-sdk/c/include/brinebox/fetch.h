/* HTTP requests; see net.h. Include <brinebox.h> instead. */
#ifndef BRINEBOX_FETCH_H
#define BRINEBOX_FETCH_H

#include <strings.h>

#include "abi.generated.h"

#define BB_MAX_REQUEST_HEADERS 32

typedef struct bb_fetch { uint32_t id; } bb_fetch;

typedef struct bb_header { const char *name, *value; } bb_header;

/* All of it is copied. Only `url` is needed. */
typedef struct bb_fetch_desc {
    const char *url;    /* whole, or relative to the game's own */
    const char *method; /* GET by default */
    bb_header headers[BB_MAX_REQUEST_HEADERS];
    const void *body;
    size_t body_size;
    bb_fetch_mode mode;
    uint64_t time_limit; /* for the whole exchange; by default it fails only if the server stalls */
} bb_fetch_desc;

static inline bb_sys_span bb_sys_span_of(const char *text) {
    bb_sys_span span = {text, text ? strlen(text) : 0};
    return span;
}

/* Makes a C string of what an import wrote: empty after an error, and ERANGE if cut short. */
static inline int bb_sys_end_text(int error, char *buffer, size_t capacity, const size_t *length) {
    size_t end = error ? 0 : *length;
    if (capacity) buffer[end < capacity ? end : capacity - 1] = '\0';
    return error ? error : end < capacity ? 0 : ERANGE;
}

/* Starts a request without waiting. EMFILE if too many are open, EMSGSIZE if it is too large. */
static inline int bb_fetch_start(const bb_fetch_desc *desc, bb_fetch *fetch) {
    bb_sys_span headers[BB_MAX_REQUEST_HEADERS][2];
    size_t count = 0;
    for (size_t index = 0; index < BB_MAX_REQUEST_HEADERS; index++) {
        if (!desc->headers[index].name) continue;
        headers[count][0] = bb_sys_span_of(desc->headers[index].name);
        headers[count++][1] = bb_sys_span_of(desc->headers[index].value);
    }
    bb_sys_request request = {
        bb_sys_span_of(desc->url), bb_sys_span_of(desc->method ? desc->method : "GET"),
        {headers, count}, {desc->body, desc->body_size}, (uint32_t)desc->mode,
    };
    fetch->id = 0;
    return desc->url ? bb_sys_fetch_start(&request, desc->time_limit, &fetch->id) : EINVAL;
}

/* Waits for the response, of any status. EACCES if refused; bb_fetch_error explains any failure. */
static inline int bb_fetch_response(bb_fetch fetch, uint64_t timeout, bb_response *response) {
    return bb_sys_fetch_response(fetch.id, timeout, response);
}

/* The name, in lower case, of one of the response's headers; ENOENT past the last. */
static inline int bb_fetch_header_name(bb_fetch fetch, uint32_t index, char *name, size_t capacity) {
    size_t length;
    return bb_sys_end_text(bb_sys_fetch_header(fetch.id, index, 0, name, capacity, &length), name, capacity, &length);
}

/* The value of one of the response's headers; ENOENT past the last, ERANGE if cut short. */
static inline int bb_fetch_header_value(bb_fetch fetch, uint32_t index, char *value, size_t capacity) {
    size_t length;
    return bb_sys_end_text(bb_sys_fetch_header(fetch.id, index, 1, value, capacity, &length), value, capacity, &length);
}

/* The value of the header with this name, in any case; ENOENT if there is none that CORS exposes. */
static inline int bb_fetch_header(bb_fetch fetch, const char *name, char *value, size_t capacity) {
    for (uint32_t index = 0;; index++) {
        char found[256];
        int error = bb_fetch_header_name(fetch, index, found, sizeof found);
        if (error == ERANGE || (!error && strcasecmp(found, name))) continue;
        return bb_fetch_header_value(fetch, index, value, capacity);
    }
}

/* The response's URL, after redirects; ERANGE if cut short. */
static inline int bb_fetch_url(bb_fetch fetch, char *url, size_t capacity) {
    size_t length;
    return bb_sys_end_text(bb_sys_fetch_url(fetch.id, url, capacity, &length), url, capacity, &length);
}

/* Reads some of the body. Success with a `*count` of zero is its end; a body cut short is an error. */
static inline int bb_fetch_read(bb_fetch fetch, void *buffer, size_t capacity, uint64_t timeout, size_t *count) {
    *count = 0;
    return bb_sys_fetch_read(fetch.id, buffer, capacity, timeout, count);
}

/* Waits for the rest of the body, and reads it; ERANGE if it fills the buffer and there is more. */
static inline int bb_fetch_read_all(bb_fetch fetch, void *buffer, size_t capacity, size_t *size) {
    for (*size = 0;;) {
        char spare;
        size_t count, room = capacity - *size;
        int error = bb_fetch_read(fetch, room ? (char *)buffer + *size : &spare, room ? room : 1, BB_FOREVER, &count);
        if (error || !count) return error;
        if (!room) return ERANGE;
        *size += count;
    }
}

/* Why the request failed, or an empty message. */
static inline bb_error bb_fetch_error(bb_fetch fetch) {
    bb_error why;
    size_t length, capacity = sizeof why.message;
    bb_sys_end_text(bb_sys_fetch_error(fetch.id, why.message, capacity, &length), why.message, capacity, &length);
    return why;
}

/* Frees a request, and cancels it if it is unfinished. Every started request needs this. */
static inline int bb_fetch_close(bb_fetch fetch) {
    return bb_sys_fetch_close(fetch.id);
}

#endif
