/* Threads. SDL's own pthread code serves for locks, but wants scheduling calls that WASI lacks. */
#include "backend.h"

#include <pthread.h>

#include "thread/SDL_systhread.h"

static void *run(void *thread) {
    SDL_RunThread(thread);
    return NULL;
}

#if IS_SDL3
SDL_ThreadID SDL_GetCurrentThreadID(void) { return (uintptr_t)pthread_self(); }

Status SDL_SYS_CreateThread(SDL_Thread *thread, SDL_FunctionPointer, SDL_FunctionPointer) {
#else
SDL_threadID SDL_ThreadID(void) { return (uintptr_t)pthread_self(); }

Status SDL_SYS_CreateThread(SDL_Thread *thread) {
#endif
    if (!__brinebox_has_threads) {
        /* It is logged too, as a game that does not check would wait for the thread unexplained. */
        const char *reason = "cannot start a thread: link this game with -pthread";
        SDL_LogCritical(SDL_LOG_CATEGORY_SYSTEM, "%s", reason);
        return SDL_SetError("%s", reason);
    }
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    if (thread->stacksize) pthread_attr_setstacksize(&attributes, thread->stacksize);
    int error = pthread_create(&thread->handle, &attributes, run, thread);
    if (!error) thread->threadid = (uintptr_t)thread->handle;
    return Brinebox_Check(error, "start a thread");
}

void SDL_SYS_SetupThread(const char *) {}
Status SDL_SYS_SetThreadPriority(SDL_ThreadPriority) { return SDL_Unsupported(); }
void SDL_SYS_WaitThread(SDL_Thread *thread) { pthread_join(thread->handle, NULL); }
void SDL_SYS_DetachThread(SDL_Thread *thread) { pthread_detach(thread->handle); }
