/* The linker sends fflush here. stdio writes a large fwrite through at once, so without this the
 * player could not tell a save that has been flushed from one that is half written. */
#include <errno.h>
#include <stdio.h>
#include <stdio_ext.h>
#include <wasi/api.h>

int __real_fflush(FILE *);

/* How musl's FILE starts. It keeps all but the standard streams in a list. */
struct listed_file {
    void *others[13];
    struct listed_file *next;
};
struct listed_file **__ofl_lock(void);
void __ofl_unlock(void);

static void mark_flushed(FILE *file) {
    size_t written;
    int descriptor = __fwritable(file) ? fileno(file) : -1;
    if (descriptor >= 0) (void)__wasi_fd_write(descriptor, NULL, 0, &written);
}

static void mark_all_flushed(void) {
    mark_flushed(stdout);
    mark_flushed(stderr);
    for (struct listed_file *file = *__ofl_lock(); file; file = file->next) mark_flushed((FILE *)file);
    __ofl_unlock();
}

int __wrap_fflush(FILE *file) {
    int failed = __real_fflush(file), saved = errno;
    if (failed) return failed;
    if (file) mark_flushed(file);
    else mark_all_flushed();
    errno = saved;
    return 0;
}
