#include <stdio.h>
#include <unistd.h>

#include "../fill_in.h"

/* alarm has no way to fail, and a game that counts on it would otherwise hang unexplained. */
FILL_IN unsigned alarm(unsigned seconds) {
    if (seconds) fputs("alarm() will never ring: a Brinebox game gets no signals\n", stderr);
    return 0;
}
