#include <dirent.h>
#include <string.h>

#include "fill_in.h"

FILL_IN int readdir_r(DIR *directory, struct dirent *entry, struct dirent **found) {
    errno = 0;
    struct dirent *next = readdir(directory);
    *found = next ? entry : NULL;
    if (!next) return errno;
    entry->d_ino = next->d_ino;
    entry->d_type = next->d_type;
    return strlcpy(entry->d_name, next->d_name, sizeof entry->d_name) < sizeof entry->d_name ? 0 : ENAMETOOLONG;
}
