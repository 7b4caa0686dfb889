#ifndef BRINEBOX_LIBC_SYS_IOCTL_H
#define BRINEBOX_LIBC_SYS_IOCTL_H

#include_next <sys/ioctl.h>

#define __NEED_struct_winsize
#include <bits/alltypes.h>

#define TIOCGWINSZ 0x5413
#define TIOCSWINSZ 0x5414

#endif
