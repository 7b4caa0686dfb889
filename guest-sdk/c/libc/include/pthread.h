#ifndef BRINEBOX_LIBC_PTHREAD_H
#define BRINEBOX_LIBC_PTHREAD_H

#include_next <pthread.h>
#include <__brinebox_libc.h>

__BB_BEGIN
int pthread_create(pthread_t *__restrict, const pthread_attr_t *__restrict, void *(*)(void *),
                   void *__restrict) __BB_REPLACED(pthread_create);
int pthread_cancel(pthread_t);
int pthread_getschedparam(pthread_t, int *__restrict, struct sched_param *__restrict);
int pthread_setschedparam(pthread_t, int, const struct sched_param *);
int pthread_attr_getschedparam(const pthread_attr_t *__restrict, struct sched_param *__restrict);
int pthread_attr_setschedparam(pthread_attr_t *__restrict, const struct sched_param *__restrict);
__attribute__((noreturn)) void pthread_exit(void *);
__BB_END

#endif
