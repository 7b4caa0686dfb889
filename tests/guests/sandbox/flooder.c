/* One thread prints without end. Once that has stalled, the other writes to stderr and leaves. */
#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

static atomic_int writes;

static void *flood(void *unused) {
    static char text[65536];
    while (write(1, text, sizeof text) > 0) writes++;
    return unused;
}

int main(void) {
    pthread_t thread;
    pthread_create(&thread, NULL, flood, NULL);
    for (int seen = 0; seen == 0 || seen != writes; usleep(200000)) seen = writes;
    write(2, "bye\n", 4);
    _exit(7);
}
