/* Uses the SDK's file calls on big.bin, other.bin and a file that is not there. */
#include <assert.h>
#include <brinebox.h>

int main(void) {
    printf("cached: %s\n", bb_is_cached("big.bin") ? "true" : "false");
    assert(!bb_prefetch("big.bin"));
    while (!bb_is_cached("big.bin")) usleep(2000);
    bb_progress progress;
    char *whole;
    size_t size;
    bb_error error;
    assert(!bb_file_progress("big.bin", &progress) && !bb_read_file("big.bin", &whole, &size, &error));
    assert(size == progress.total && !whole[size]);
    printf("total: Some(%zu)\n", size);

    char bytes[4];
    int code, waited = 0;
    assert(!chdir("/home"));
    while ((code = bb_try_read("../other.bin", 6, bytes, sizeof bytes, &size)) == EAGAIN) waited = !usleep(2000);
    assert(!code);
    printf("waited: %s, read: %.*s\n", waited ? "true" : "false", (int)size, bytes);
    assert(bb_read_file("/missing.bin", &whole, &size, &error) == ENOENT);
    printf("NotFound: %s\n", error.message);
}
