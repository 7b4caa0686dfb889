#include <sys/file.h>

#include "fill_in.h"

__attribute__((import_module("brinebox_v1"), import_name("file_lock"))) int bb_sys_file_lock(int, int);

FILL_IN int flock(int descriptor, int operation) {
    int error = bb_sys_file_lock(descriptor, operation);
    return error ? fail_with(error) : 0;
}
