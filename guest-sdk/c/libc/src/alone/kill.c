#include <signal.h>
#include <unistd.h>

#include "../fill_in.h"

FILL_IN int kill(pid_t process, int number) {
    return process == 0 || process == getpid() ? raise(number) : fail_with(ESRCH);
}
