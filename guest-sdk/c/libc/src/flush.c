/* The linker sends fflush here. stdio writes a large fwrite through at once, so without this the
 * player could not tell a save that has been flushed from one that is half written. */
#include <errno.h>
#include <stdio.h>
#include <stdio_ext.h>
#include <wasi/api.h>

int __real_fflush(FILE *);

/* stdio does not list its files, so fflush(NULL) speaks for those that are likely to be open. */
enum { LIKELY_DESCRIPTORS = 32 };

static void mark_flushed(int descriptor) {
    size_t written;
    if (descriptor >= 0) (void)__wasi_fd_write(descriptor, NULL, 0, &written);
}

int __wrap_fflush(FILE *file) {
    int failed = __real_fflush(file), saved = errno;
    if (failed) return failed;
    if (file && __fwriting(file)) mark_flushed(fileno(file));
    for (int descriptor = 0; !file && descriptor < LIKELY_DESCRIPTORS; descriptor++) mark_flushed(descriptor);
    errno = saved;
    return 0;
}
