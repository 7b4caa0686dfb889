/* Reports the seconds of each kind of call. Its argument is the URL of a WebSocket that echoes. */
#include "case.h"

int main(int argc, char **argv) {
#ifdef __BRINEBOX__
    check(argc == 2, "understand the arguments");
    time_sdk(argv[1]);
#endif
    time_libc();
    report("done", 1);
}
