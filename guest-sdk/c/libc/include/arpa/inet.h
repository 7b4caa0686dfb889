#ifndef BRINEBOX_LIBC_ARPA_INET_H
#define BRINEBOX_LIBC_ARPA_INET_H

#include_next <arpa/inet.h>
#include <__brinebox_libc.h>

__BB_BEGIN
in_addr_t inet_addr(const char *);
char *inet_ntoa(struct in_addr);
__BB_END

#endif
