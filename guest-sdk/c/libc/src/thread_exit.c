/* wasi-libc can end a thread only by a return from its function, so pthread_exit jumps there. */
#include <pthread.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

#include "fill_in.h"
#include "thread_start.h"

static _Thread_local jmp_buf *way_out;
static _Thread_local void *result;

void *__brinebox_run_exitable(void *(*function)(void *), void *argument) {
    jmp_buf here;
    way_out = &here;
    return setjmp(here) ? result : function(argument);
}

FILL_IN void pthread_exit(void *value) {
    if (way_out) {
        result = value;
        longjmp(*way_out, 1);
    }
#ifdef _REENTRANT
    fputs("the main thread cannot call pthread_exit: join the others, then return\n", stderr);
    abort();
#else
    exit(0);
#endif
}
