#ifndef BRINEBOX_LIBC_FCNTL_H
#define BRINEBOX_LIBC_FCNTL_H

#include_next <fcntl.h>
#include <__brinebox_libc.h>

#define O_NDELAY O_NONBLOCK
#define O_LARGEFILE 0
#define F_DUPFD 5
#define F_DUPFD_CLOEXEC 6
#define F_RDLCK 0
#define F_WRLCK 1
#define F_UNLCK 2
#define F_GETLK 12
#define F_SETLK 13
#define F_SETLKW 14

/* On WASI, SQLite would lock with a directory instead. A kill leaves that behind, and the database
 * then stays locked for good. */
#ifndef SQLITE_DEFAULT_UNIX_VFS
#define SQLITE_DEFAULT_UNIX_VFS "unix"
#endif

__BB_BEGIN
int fcntl(int, int, ...) __BB_REPLACED(fcntl);
__BB_END

#endif
