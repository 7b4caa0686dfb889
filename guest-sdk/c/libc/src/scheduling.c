/* Every thread has the ordinary policy, and may run on any processor. Asking for more is refused, as
 * it is to a user without privileges. */
#include <pthread.h>
#include <sched.h>
#include <unistd.h>

#include "fill_in.h"

static bool is_real_time(int policy) { return policy == SCHED_FIFO || policy == SCHED_RR; }

static bool is_policy(int policy) {
    return is_real_time(policy) || policy == SCHED_OTHER || policy == SCHED_BATCH || policy == SCHED_IDLE;
}

static int refusal(int policy, int priority) {
    if (!is_policy(policy)) return EINVAL;
    if (priority < sched_get_priority_min(policy) || priority > sched_get_priority_max(policy)) return EINVAL;
    return policy == SCHED_OTHER ? 0 : EPERM;
}

FILL_IN int sched_get_priority_min(int policy) { return is_policy(policy) ? is_real_time(policy) : fail_with(EINVAL); }
FILL_IN int sched_get_priority_max(int policy) { return is_policy(policy) ? 99 * is_real_time(policy) : fail_with(EINVAL); }
FILL_IN int sched_getscheduler(pid_t) { return SCHED_OTHER; }

FILL_IN int sched_getparam(pid_t, struct sched_param *parameters) {
    parameters->sched_priority = 0;
    return 0;
}

FILL_IN int sched_setscheduler(pid_t, int policy, const struct sched_param *parameters) {
    int error = refusal(policy, parameters->sched_priority);
    return error ? fail_with(error) : 0;
}

FILL_IN int sched_setparam(pid_t process, const struct sched_param *parameters) {
    return sched_setscheduler(process, SCHED_OTHER, parameters);
}

FILL_IN int pthread_getschedparam(pthread_t, int *policy, struct sched_param *parameters) {
    *policy = SCHED_OTHER;
    return sched_getparam(0, parameters);
}

FILL_IN int pthread_setschedparam(pthread_t, int policy, const struct sched_param *parameters) {
    return refusal(policy, parameters->sched_priority);
}

FILL_IN int pthread_setschedprio(pthread_t, int priority) { return refusal(SCHED_OTHER, priority); }

/* An attribute is a wish, and pthread_create starts the thread without granting it. */
FILL_IN int pthread_attr_setschedpolicy(pthread_attr_t *, int policy) { return is_policy(policy) ? 0 : EINVAL; }
FILL_IN int pthread_attr_setinheritsched(pthread_attr_t *, int) { return 0; }
FILL_IN int pthread_attr_setscope(pthread_attr_t *, int scope) { return scope == PTHREAD_SCOPE_SYSTEM ? 0 : ENOTSUP; }
FILL_IN int pthread_attr_getschedpolicy(const pthread_attr_t *, int *policy) { return *policy = SCHED_OTHER, 0; }
FILL_IN int pthread_attr_getinheritsched(const pthread_attr_t *, int *how) { return *how = PTHREAD_INHERIT_SCHED, 0; }
FILL_IN int pthread_attr_getscope(const pthread_attr_t *, int *scope) { return *scope = PTHREAD_SCOPE_SYSTEM, 0; }

FILL_IN int __brinebox_count_cpus(const cpu_set_t *set) {
    int count = 0;
    for (int cpu = 0; cpu < CPU_SETSIZE; cpu++) count += CPU_ISSET(cpu, set);
    return count;
}

FILL_IN int sched_getaffinity(pid_t, size_t size, cpu_set_t *set) {
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    if (size < sizeof *set) return fail_with(EINVAL);
    for (int cpu = 0; cpu < CPU_SETSIZE; cpu++) cpu < count ? CPU_SET(cpu, set) : CPU_CLR(cpu, set);
    return 0;
}

FILL_IN int sched_setaffinity(pid_t, size_t, const cpu_set_t *) { return fail_with(EPERM); }
FILL_IN int pthread_setaffinity_np(pthread_t, size_t, const cpu_set_t *) { return EPERM; }

FILL_IN int pthread_getaffinity_np(pthread_t, size_t size, cpu_set_t *set) {
    return sched_getaffinity(0, size, set) == 0 ? 0 : errno;
}
