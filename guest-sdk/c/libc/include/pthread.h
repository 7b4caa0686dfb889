#ifndef BRINEBOX_LIBC_PTHREAD_H
#define BRINEBOX_LIBC_PTHREAD_H

#include_next <pthread.h>
#include <__brinebox_libc.h>

__BB_BEGIN
int pthread_create(pthread_t *__restrict, const pthread_attr_t *__restrict, void *(*)(void *),
                   void *__restrict) __BB_REPLACED(pthread_create);
int pthread_cancel(pthread_t);
__attribute__((noreturn)) void pthread_exit(void *);
__BB_END

#endif
