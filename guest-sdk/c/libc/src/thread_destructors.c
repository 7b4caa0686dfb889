/* Destroys C++'s thread_local objects. libc++abi has this call only for Linux. */
#include <pthread.h>
#include <stdlib.h>

#include "fill_in.h"

typedef struct Entry {
    void (*destroy)(void *);
    void *object;
    struct Entry *earlier;
} Entry;

static _Thread_local Entry *latest;
static pthread_key_t ending;

static void destroy_all(void) {
    while (latest) {
        Entry entry = *latest;
        free(latest);
        latest = entry.earlier;
        entry.destroy(entry.object);
    }
}

static void at_thread_end(void *) { destroy_all(); }

static void prepare(void) {
    pthread_key_create(&ending, at_thread_end);
    atexit(destroy_all);
}

FILL_IN int __cxa_thread_atexit(void (*destroy)(void *), void *object, void *) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, prepare);
    Entry *entry = malloc(sizeof *entry);
    if (!entry) return -1;
    *entry = (Entry){destroy, object, latest};
    latest = entry;
    return pthread_setspecific(ending, entry);
}
