/* The quota of the saves, or of /tmp, stands for the disk. */
#include <brinebox/files.h>
#include <fcntl.h>
#include <limits.h>
#include <sys/statfs.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "fill_in.h"

enum { BLOCK = 4096 };

FILL_IN int fstatvfs(int descriptor, struct statvfs *disk) {
    uint64_t room[4];
    int error = bb_sys_file_room(descriptor, room);
    if (error) return fail_with(error);
    *disk = (struct statvfs){
        .f_bsize = BLOCK, .f_frsize = BLOCK, .f_namemax = NAME_MAX,
        .f_blocks = room[0] / BLOCK, .f_bfree = room[1] / BLOCK, .f_bavail = room[1] / BLOCK,
        .f_files = room[2], .f_ffree = room[3], .f_favail = room[3],
    };
    return 0;
}

FILL_IN int statvfs(const char *path, struct statvfs *disk) {
    int descriptor = open(path, O_RDONLY);
    if (descriptor < 0) return -1;
    int result = fstatvfs(descriptor, disk);
    close(descriptor);
    return result;
}

static int as_linux_has_it(int result, const struct statvfs *disk, struct statfs *converted) {
    if (result != 0) return result;
    *converted = (struct statfs){
        .f_bsize = disk->f_bsize, .f_frsize = disk->f_frsize, .f_namelen = disk->f_namemax,
        .f_blocks = disk->f_blocks, .f_bfree = disk->f_bfree, .f_bavail = disk->f_bavail,
        .f_files = disk->f_files, .f_ffree = disk->f_ffree,
    };
    return 0;
}

FILL_IN int fstatfs(int descriptor, struct statfs *converted) {
    struct statvfs disk;
    return as_linux_has_it(fstatvfs(descriptor, &disk), &disk, converted);
}

FILL_IN int statfs(const char *path, struct statfs *converted) {
    struct statvfs disk;
    return as_linux_has_it(statvfs(path, &disk), &disk, converted);
}
