/* Calls a main that also takes the environment. It is linked only if there is no other kind. */
#include <wasi/libc-environ.h>

#include "fill_in.h"

int main_with_environment(int, char **, char **) __asm__("main");

FILL_IN int __main_argc_argv(int count, char **arguments) {
    return main_with_environment(count, arguments, __wasilibc_get_environ());
}
