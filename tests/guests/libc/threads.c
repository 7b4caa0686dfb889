#include <pthread.h>
#include <sched.h>
#include <sys/stat.h>
#include <threads.h>
#include <unistd.h>

#include "cases.h"
#include "depth.h"

static int open_own_file(void *name) {
    for (int i = 0; i < 300; i++) assert(holds(name, name));
    return strlen(name);
}

static void relative_paths(void) {
    char *names[] = {"a", "much longer than that", "bb", "of middling length"};
    thrd_t threads[4];
    assert(chdir("/tmp") == 0);
    for (int i = 0; i < 4; i++) put(names[i], names[i]);
    for (int i = 0; i < 4; i++) assert(thrd_create(&threads[i], open_own_file, names[i]) == thrd_success);
    for (int i = 0, length; i < 4; i++) {
        assert(thrd_join(threads[i], &length) == thrd_success && length == (int)strlen(names[i]));
    }
}

static void *call(void *function) {
    ((void (*)(void))function)();
    return NULL;
}

static void on_a_thread(void (*function)(void), size_t stack) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    if (stack) pthread_attr_setstacksize(&attributes, stack);
    pthread_t thread;
    assert(pthread_create(&thread, &attributes, call, function) == 0 && pthread_join(thread, NULL) == 0);
}

static void fill_variable_array(void) {
    volatile char bytes[(200 << 10) + opaque];
    bytes[0] = 1;
    opaque = bytes[0] - 1;
}

static void stacks(void) {
    on_a_thread(large_array, 0);
    on_a_thread(recursion, 0);
    on_a_thread(fill_variable_array, 256 << 10);
}

static void overflow(void) { on_a_thread(large_array, 6 << 20); }
static void variable_overflow(void) { on_a_thread(fill_variable_array, 128 << 10); }

static mtx_t lock;
static cnd_t changed;
static tss_t own;
static int stage;

static void count_destruction(void *) { stage++; }

static int answer(void *) {
    assert(tss_set(own, &stage) == thrd_success && mtx_lock(&lock) == thrd_success);
    stage = 1;
    assert(cnd_signal(&changed) == thrd_success && mtx_unlock(&lock) == thrd_success);
    thrd_exit(-7);
}

static void c11(void) {
    thrd_t thread;
    int result;
    assert(mtx_init(&lock, mtx_timed | mtx_recursive) == thrd_success && cnd_init(&changed) == thrd_success);
    assert(tss_create(&own, count_destruction) == thrd_success && mtx_lock(&lock) == thrd_success);
    assert(mtx_trylock(&lock) == thrd_success && mtx_unlock(&lock) == thrd_success);
    assert(cnd_timedwait(&changed, &lock, &(struct timespec){1}) == thrd_timedout);
    assert(thrd_create(&thread, answer, NULL) == thrd_success);
    while (!stage) cnd_wait(&changed, &lock);
    assert(thrd_join(thread, &result) == thrd_success && result == -7 && stage == 2 && !tss_get(own));
}

static char cleaned[16];

static void clean_up(void *name) {
    volatile char stack[4096];
    for (size_t i = 0; i < sizeof stack; i++) stack[i] = -1;
    strncat(cleaned, name, 6);
}

static void leave_with_handlers(void) {
    char outer[] = "outer", inner[] = "inner ";
    pthread_cleanup_push(clean_up, outer);
    pthread_cleanup_push(clean_up, inner);
    pthread_exit(NULL);
    pthread_cleanup_pop(false);
    pthread_cleanup_pop(false);
}

static void cleanup_handlers(void) {
    on_a_thread(leave_with_handlers, 0);
    assert(strcmp(cleaned, "inner outer") == 0);
}

static void priorities(void) {
    struct sched_param wish = {.sched_priority = sched_get_priority_max(SCHED_FIFO)};
    int policy;
    assert(pthread_setschedparam(pthread_self(), SCHED_FIFO, &wish) == EPERM);
    assert(pthread_getschedparam(pthread_self(), &policy, &wish) == 0 && policy == SCHED_OTHER);
    assert(pthread_setschedparam(pthread_self(), policy, &wish) == 0);
}

static void processors(void) { printf("%ld ", sysconf(_SC_NPROCESSORS_ONLN)); }

CASES(CASE(relative_paths), CASE(stacks), CASE(overflow), CASE(variable_overflow), CASE(c11), CASE(priorities),
      CASE(cleanup_handlers), CASE(processors))
