/* Calls a main that takes arguments. wasi-libc's version refers to it weakly, so one in an archive
 * is left out, and a game with none links without complaint and then traps. */
#include <stdlib.h>
#include <sysexits.h>
#include <wasi/api.h>

#include "fill_in.h"

/* clang's name for main(int, char **). A main(void) takes the place of __main_void itself. */
int __main_argc_argv(int, char **);

/* In placement.c, if that is linked. */
__attribute__((weak)) const char *__brinebox_program_path(void);

FILL_IN int __main_void(void) {
    __wasi_size_t count, size;
    if (__wasi_args_sizes_get(&count, &size) != 0) return EX_OSERR;
    uint8_t **arguments = calloc(count + 1, sizeof *arguments), *text = malloc(size + 1);
    if (!arguments || !text || __wasi_args_get(arguments, text) != 0) return EX_OSERR;
    if (__brinebox_program_path && count > 0) arguments[0] = (uint8_t *)__brinebox_program_path();
    return __main_argc_argv(count, (char **)arguments);
}
