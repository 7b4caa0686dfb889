#ifndef BRINEBOX_LIBC_SYS_CDEFS_H
#define BRINEBOX_LIBC_SYS_CDEFS_H

#include <__brinebox_libc.h>

#define __BEGIN_DECLS __BB_BEGIN
#define __END_DECLS __BB_END
#define __P(parameters) parameters
#define __THROW

#endif
