#include <brinebox/files.h>
#include <sys/file.h>

#include "fill_in.h"

FILL_IN int flock(int descriptor, int operation) {
    int error = bb_sys_file_lock(descriptor, operation);
    return error ? fail_with(error) : 0;
}
