#ifndef BRINEBOX_LIBC_SCHED_H
#define BRINEBOX_LIBC_SCHED_H

#include_next <sched.h>
#include <__brinebox_libc.h>

#define SCHED_OTHER 0
#define SCHED_FIFO 1
#define SCHED_RR 2
#define SCHED_BATCH 3
#define SCHED_IDLE 5

__BB_BEGIN
int sched_get_priority_min(int);
int sched_get_priority_max(int);
int sched_getparam(pid_t, struct sched_param *);
int sched_setparam(pid_t, const struct sched_param *);
int sched_getscheduler(pid_t);
int sched_setscheduler(pid_t, int, const struct sched_param *);

#ifdef _GNU_SOURCE
#define CPU_SETSIZE 1024

typedef struct cpu_set_t {
    unsigned char __is_set[CPU_SETSIZE];
} cpu_set_t;

#define CPU_ZERO(set) ((void)__builtin_memset(set, 0, sizeof(cpu_set_t)))
#define CPU_SET(cpu, set) ((void)((set)->__is_set[cpu] = 1))
#define CPU_CLR(cpu, set) ((void)((set)->__is_set[cpu] = 0))
#define CPU_ISSET(cpu, set) ((set)->__is_set[cpu])
#define CPU_COUNT(set) __brinebox_count_cpus(set)

int __brinebox_count_cpus(const cpu_set_t *);
int sched_getaffinity(pid_t, size_t, cpu_set_t *);
int sched_setaffinity(pid_t, size_t, const cpu_set_t *);
#endif
__BB_END

#endif
