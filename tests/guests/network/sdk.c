/* Uses each network call of the C SDK. Arguments: an HTTP origin, and a WebSocket's URL. */
#include <assert.h>
#include <brinebox.h>
#include <stdio.h>

static void post(const char *origin) {
    char url[128], rank[8], body[64];
    snprintf(url, sizeof url, "%s/old", origin);
    bb_fetch fetch;
    assert(!bb_fetch_start(&(bb_fetch_desc){
        .url = url, .method = "POST", .headers = {{"Accept", "text/csv"}}, .body = "1,2", .body_size = 3,
    }, &fetch));

    bb_response response;
    while (bb_fetch_response(fetch, 0, &response) == EAGAIN) {
        bb_event event;
        assert(bb_event_wait(&event, BB_FOREVER));
        assert(event.type == BB_EVENT_FETCH && event.handle == fetch.id);
    }
    assert(response.redirected && response.header_count == 2);
    assert(bb_fetch_header(fetch, "x-secret", rank, sizeof rank) == ENOENT && !*rank);
    assert(bb_fetch_header(fetch, "x-rank", rank, 4) == ERANGE && !strcmp(rank, "gol"));
    assert(!bb_fetch_header(fetch, "X-RANK", rank, 5));
    assert(!bb_fetch_url(fetch, url, sizeof url));
    size_t size;
    assert(!bb_fetch_read_all(fetch, body, sizeof body, &size));
    printf("%u from %s, rank %s: %.*s\n", response.status, url, rank, (int)size, body);
    assert(!*bb_fetch_error(fetch).message);
    assert(!bb_fetch_close(fetch));
    assert(bb_fetch_read(fetch, body, sizeof body, 0, &size) == EBADF);
}

static void be_refused(const char *origin) {
    bb_fetch fetch;
    bb_response response;
    char body[64];
    size_t size;
    assert(bb_fetch_start(&(bb_fetch_desc){0}, &fetch) == EINVAL);
    assert(!bb_fetch_start(&(bb_fetch_desc){.url = origin}, &fetch));
    assert(bb_fetch_response(fetch, BB_FOREVER, &response) == EACCES);
    assert(bb_fetch_read_all(fetch, body, sizeof body, &size) == EACCES && !size);
    assert(bb_fetch_header_name(fetch, 0, body, sizeof body) == EACCES);
    bb_error why = bb_fetch_error(fetch);
    puts(why.message);
    assert(!bb_fetch_close(fetch));
}

static void talk(const char *url) {
    bb_socket socket;
    bb_socket_message message;
    char protocol[8], heard[8] = "", reason[8] = "";
    assert(!bb_socket_connect(&(bb_socket_desc){.url = url, .protocols = "one, two"}, &socket));
    assert(!bb_socket_wait_open(socket, BB_FOREVER));
    assert(!bb_socket_protocol(socket, protocol, sizeof protocol));
    assert(bb_socket_receive(socket, heard, sizeof heard, BB_MILLISECONDS(5), &message) == EAGAIN);
    assert(bb_socket_send_text(socket, "\xff", BB_FOREVER) == EILSEQ);
    assert(!bb_socket_send(socket, "hello", 5, BB_FOREVER));
    assert(bb_socket_receive(socket, heard, 4, BB_FOREVER, &message) == ERANGE && message.size == 5);
    assert(!bb_socket_receive(socket, heard, 5, 0, &message) && message.type == BB_SOCKET_BINARY);
    assert(bb_socket_finish(socket, 1001, NULL) == EINVAL);
    assert(!bb_socket_send_text(socket, "leave", BB_FOREVER));
    assert(!bb_socket_receive(socket, reason, 7, BB_FOREVER, &message) && message.type == BB_SOCKET_CLOSED);
    printf("spoke %s, heard %s, closed with %u %s\n", protocol, heard, message.close_code, reason);
    assert(!*bb_socket_error(socket).message);
    assert(!bb_socket_close(socket));
}

int main(int count, char **arguments) {
    assert(count == 3);
    post(arguments[1]);
    be_refused(arguments[1]);
    talk(arguments[2]);
}
