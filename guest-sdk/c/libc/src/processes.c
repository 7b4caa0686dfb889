/* A game is one process, and cannot start programs. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "fill_in.h"

/* A null command asks whether there is a shell. */
FILL_IN int system(const char *command) { return command ? fail_with(ENOSYS) : 0; }

FILL_IN FILE *popen(const char *, const char *) {
    errno = ENOSYS;
    return NULL;
}

FILL_IN int pclose(FILE *) { return fail_with(ECHILD); }
FILL_IN pid_t vfork(void) { return fail_with(ENOSYS); }
FILL_IN int pthread_atfork(void (*)(void), void (*)(void), void (*)(void)) { return 0; }
FILL_IN int execl(const char *, const char *, ...) { return fail_with(ENOSYS); }
FILL_IN int execlp(const char *, const char *, ...) { return fail_with(ENOSYS); }
FILL_IN int execle(const char *, const char *, ...) { return fail_with(ENOSYS); }
FILL_IN int execv(const char *, char *const[]) { return fail_with(ENOSYS); }
FILL_IN int execve(const char *, char *const[], char *const[]) { return fail_with(ENOSYS); }
FILL_IN int execvp(const char *, char *const[]) { return fail_with(ENOSYS); }
FILL_IN pid_t waitpid(pid_t, int *, int) { return fail_with(ECHILD); }
FILL_IN pid_t getppid(void) { return 1; }
FILL_IN pid_t setsid(void) { return fail_with(EPERM); }
FILL_IN pid_t getpgrp(void) { return getpid(); }
FILL_IN int setpgid(pid_t, pid_t) { return fail_with(EPERM); }
FILL_IN int pipe2(int[2], int) { return fail_with(ENOSYS); }
FILL_IN int mkfifo(const char *, mode_t) { return fail_with(ENOSYS); }

FILL_IN char *secure_getenv(const char *name) { return getenv(name); }
