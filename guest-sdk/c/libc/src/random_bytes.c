#include <sys/random.h>
#include <wasi/api.h>

#include "fill_in.h"

FILL_IN ssize_t getrandom(void *bytes, size_t count, unsigned) {
    int error = __wasi_random_get(bytes, count);
    return error ? fail_with(error) : (ssize_t)count;
}
