/* In place of musl's, which does not compile for WASI. */
#ifndef BRINEBOX_LIBC_SYS_WAIT_H
#define BRINEBOX_LIBC_SYS_WAIT_H

#include <__brinebox_libc.h>
#include <__brinebox_wait_status.h>
#include <signal.h>
#include <sys/types.h>

__BB_BEGIN
pid_t wait(int *);
pid_t waitpid(pid_t, int *, int);
__BB_END

#endif
