/* WebKit pauses a thread with a signal whose handler calls `sigsuspend`, and does not restore errno.
 * The thread then finds EINTR after a call that succeeded, at which GLib aborts. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <signal.h>

static int (*original)(const sigset_t *);

/* A signal's handler may not call `dlsym`. */
__attribute__((constructor)) static void find_original(void) { original = dlsym(RTLD_NEXT, "sigsuspend"); }

int sigsuspend(const sigset_t *mask) {
    int kept = errno;
    int result = original(mask);
    errno = kept;
    return result;
}
