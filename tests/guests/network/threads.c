/* One thread waits on a silent server, while another makes a request and then cancels the first. */
#include <assert.h>
#include <brinebox.h>
#include <pthread.h>
#include <stdio.h>

static bb_fetch stuck;

static void *wait_for_ever(void *unused) {
    bb_response response;
    assert(bb_fetch_response(stuck, BB_FOREVER, &response) == EBADF);
    puts("the waiter was woken");
    return unused;
}

int main(int count, char **arguments) {
    assert(count == 3);
    assert(!bb_fetch_start(&(bb_fetch_desc){.url = arguments[1], .time_limit = BB_FOREVER}, &stuck));
    pthread_t waiter;
    assert(!pthread_create(&waiter, NULL, wait_for_ever, NULL));
    bb_response response;
    assert(bb_fetch_response(stuck, BB_MILLISECONDS(100), &response) == EAGAIN);

    bb_fetch other;
    assert(!bb_fetch_start(&(bb_fetch_desc){.url = arguments[2]}, &other));
    assert(!bb_fetch_response(other, BB_FOREVER, &response));
    printf("%u meanwhile\n", response.status);
    assert(!bb_fetch_close(stuck));
    assert(!pthread_join(waiter, NULL));
}
