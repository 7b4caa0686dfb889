/* The linker sends fflush here. stdio writes a large fwrite through at once, so without this the
 * player could not tell a save that has been flushed from one that is half written. */
#include <errno.h>
#include <stdio.h>
#include <stdio_ext.h>
#include <wasi/api.h>

int __real_fflush(FILE *);

int __wrap_fflush(FILE *file) {
    int failed = __real_fflush(file);
    if (failed || !file || !__fwriting(file)) return failed;
    int saved = errno, descriptor = fileno(file);
    size_t written;
    if (descriptor >= 0) (void)__wasi_fd_write(descriptor, NULL, 0, &written);
    errno = saved;
    return 0;
}
