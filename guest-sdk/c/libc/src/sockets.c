/* A game has no sockets: it reaches servers through <brinebox.h>. With these, one that has a
 * network mode still builds, and reports an error if that mode is chosen. */
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <stdio.h>
#include <sys/socket.h>

#include "fill_in.h"

FILL_IN int socket(int, int, int) { return fail_with(EAFNOSUPPORT); }
FILL_IN int socketpair(int, int, int, int[2]) { return fail_with(EAFNOSUPPORT); }
FILL_IN ssize_t sendmsg(int, const struct msghdr *, int) { return fail_with(ENOTSOCK); }
FILL_IN ssize_t recvmsg(int, struct msghdr *, int) { return fail_with(ENOTSOCK); }
FILL_IN int connect(int, const struct sockaddr *, socklen_t) { return fail_with(ENOTSOCK); }
FILL_IN int bind(int, const struct sockaddr *, socklen_t) { return fail_with(ENOTSOCK); }
FILL_IN int listen(int, int) { return fail_with(ENOTSOCK); }
FILL_IN int getsockname(int, struct sockaddr *, socklen_t *) { return fail_with(ENOTSOCK); }
FILL_IN int getpeername(int, struct sockaddr *, socklen_t *) { return fail_with(ENOTSOCK); }
FILL_IN int setsockopt(int, int, int, const void *, socklen_t) { return fail_with(ENOTSOCK); }

FILL_IN ssize_t sendto(int, const void *, size_t, int, const struct sockaddr *, socklen_t) {
    return fail_with(ENOTSOCK);
}

FILL_IN ssize_t recvfrom(int, void *, size_t, int, struct sockaddr *, socklen_t *) {
    return fail_with(ENOTSOCK);
}

FILL_IN int *__h_errno_location(void) {
    static _Thread_local int error;
    return &error;
}

FILL_IN struct hostent *gethostbyname(const char *) {
    h_errno = NO_RECOVERY;
    errno = ENOSYS;
    return NULL;
}

FILL_IN struct hostent *gethostbyaddr(const void *, socklen_t, int) { return gethostbyname(""); }

FILL_IN int getaddrinfo(const char *, const char *, const struct addrinfo *, struct addrinfo **) {
    return EAI_FAIL;
}

FILL_IN int getnameinfo(const struct sockaddr *, socklen_t, char *, socklen_t, char *, socklen_t, int) {
    return EAI_FAIL;
}

FILL_IN void freeaddrinfo(struct addrinfo *) {}
FILL_IN const char *gai_strerror(int) { return "a Brinebox game cannot look up names"; }
FILL_IN const char *hstrerror(int) { return gai_strerror(EAI_FAIL); }
FILL_IN struct servent *getservbyname(const char *, const char *) { return NULL; }
FILL_IN struct protoent *getprotobyname(const char *) { return NULL; }
FILL_IN int getifaddrs(struct ifaddrs **) { return fail_with(ENOSYS); }
FILL_IN void freeifaddrs(struct ifaddrs *) {}
FILL_IN unsigned if_nametoindex(const char *) { return fail_with(ENODEV), 0; }
FILL_IN char *if_indextoname(unsigned, char *) { return fail_with(ENXIO), NULL; }

FILL_IN void herror(const char *label) {
    fprintf(stderr, "%s%s%s\n", label ? label : "", label ? ": " : "", hstrerror(h_errno));
}
