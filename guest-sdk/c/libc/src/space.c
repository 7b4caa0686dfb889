#include <sys/statvfs.h>

#include "fill_in.h"

FILL_IN int statvfs(const char *, struct statvfs *) { return fail_with(ENOSYS); }
FILL_IN int fstatvfs(int, struct statvfs *) { return fail_with(ENOSYS); }
