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

/* Their records lie on the stack that the jump leaves. A new record is the way to the others. */
static void run_cleanup_handlers(void) {
    struct __ptcb newest = {};
    _pthread_cleanup_push(&newest, NULL, NULL);
    _pthread_cleanup_pop(&newest, false);
    for (struct __ptcb *handler = newest.__next; handler; handler = handler->__next) {
        _pthread_cleanup_pop(handler, true);
    }
}

FILL_IN void pthread_exit(void *value) {
    if (way_out) {
        run_cleanup_handlers();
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
