#ifndef BRINEBOX_LIBC_SYS_UNISTD_H
#define BRINEBOX_LIBC_SYS_UNISTD_H

#include <unistd.h>

#endif
