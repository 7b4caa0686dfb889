/* Uses what wasi-libc lacks. Each call works, or fails with an errno. */
#include <assert.h>
#include <dlfcn.h>
#include <err.h>
#include <errno.h>
#include <libintl.h>
#include <netdb.h>
#include <pthread.h>
#include <pwd.h>
#include <semaphore.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static sigjmp_buf after_signal;
static _Thread_local int caught;

static void catch(int number) { caught = number; }
static void escape(int, siginfo_t *info, void *) { siglongjmp(after_signal, info->si_signo); }

static void signals(void) {
    assert(signal(SIGINT, catch) == SIG_DFL && raise(SIGINT) == 0 && caught == SIGINT);
    assert(signal(SIGKILL, catch) == SIG_ERR && errno == EINVAL);

    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, SIGTERM);
    signal(SIGTERM, catch);
    sigprocmask(SIG_BLOCK, &set, NULL);
    assert(kill(getpid(), SIGTERM) == 0 && caught == SIGINT);
    sigprocmask(SIG_UNBLOCK, &set, NULL);
    assert(caught == SIGTERM);

    sigaction(SIGUSR1, &(struct sigaction){.sa_sigaction = escape, .sa_flags = SA_SIGINFO}, NULL);
    if (sigsetjmp(after_signal, 1) != SIGUSR1) {
        raise(SIGUSR1);
        abort();
    }
}

static void temporary_files(void) {
    char word[8] = "", first[] = "/tmp/aXXXXXX", second[] = "/tmp/aXXXXXX", folder[] = "/tmp/XXXXXX";
    FILE *file = tmpfile();
    fputs("kept", file);
    rewind(file);
    assert(fgets(word, sizeof word, file) && strcmp(word, "kept") == 0 && fclose(file) == 0);

    int descriptor = mkstemp(first);
    assert(descriptor >= 0 && mkstemp(second) >= 0 && strcmp(first, second) != 0);
    assert(mkstemp((char[]){"/tmp/aXXX"}) == -1 && errno == EINVAL);
    assert(mkdtemp(folder) && rmdir(folder) == 0 && access(tmpnam(NULL), F_OK) != 0);

    assert(*mktemp((char[]){"/tmp/XXXXXX"}) == '/' && !*mktemp((char[]){"/tmp/X"}));

    assert(write(descriptor, "mapped", 7) == 7 && flock(descriptor, LOCK_EX) == 0);
    assert(strcmp(mmap(NULL, 7, PROT_READ, MAP_PRIVATE, descriptor, 0), "mapped") == 0);
    assert(chmod(first, 0600) == 0 && chmod("/tmp/missing", 0600) == -1 && errno == ENOENT);
}

static void refusals(void) {
    assert(system(NULL) == 0 && system("ls") == -1 && errno == ENOSYS);
    assert(!popen("ls", "r") && fork() == -1 && errno == ENOSYS);
    assert(waitpid(-1, NULL, WNOHANG) == -1 && errno == ECHILD);
    assert(socket(AF_INET, SOCK_STREAM, 0) == -1 && errno == EAFNOSUPPORT);
    assert(!gethostbyname("localhost") && !dlerror() && !dlopen("libGL.so", RTLD_NOW) && dlerror() && !dlerror());
    assert(!dlsym(RTLD_DEFAULT, "glClear") && dlerror() && !dlerror());
    assert(setrlimit(RLIMIT_CORE, &(struct rlimit){}) == -1 && nice(1) == -1 && errno == ENOSYS);
    assert(setregid(-1, getgid()) == 0 && seteuid(0) == -1 && errno == EPERM);
    warn("cannot be %s", gettext("root"));
    warnx(ngettext("%d user", "%d users", 1), 1);
}

static void *leaves_early(void *semaphore) {
    assert(caught == 0);
    sem_post(semaphore);
    pthread_exit("left early");
}

static void mutexes(void) {
    for (int type = PTHREAD_MUTEX_NORMAL; type <= PTHREAD_MUTEX_ERRORCHECK; type++) {
        pthread_mutex_t mutex;
        pthread_mutexattr_t attributes;
        pthread_mutexattr_init(&attributes);
        pthread_mutexattr_settype(&attributes, type);
        pthread_mutex_init(&mutex, &attributes);
        assert(pthread_mutex_lock(&mutex) == 0);
        assert(pthread_mutex_trylock(&mutex) == (type == PTHREAD_MUTEX_RECURSIVE ? 0 : EBUSY));
        if (type == PTHREAD_MUTEX_RECURSIVE) assert(pthread_mutex_lock(&mutex) == 0);
        if (type == PTHREAD_MUTEX_ERRORCHECK) assert(pthread_mutex_lock(&mutex) == EDEADLK);
        for (int held = type == PTHREAD_MUTEX_RECURSIVE ? 3 : 1; held; held--) assert(pthread_mutex_unlock(&mutex) == 0);
        assert(pthread_mutex_trylock(&mutex) == 0 && pthread_mutex_unlock(&mutex) == 0);
    }
}

static void wait_by(clockid_t clock) {
    pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
    pthread_cond_t condition;
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    assert(pthread_condattr_setclock(&attributes, clock) == 0 && pthread_cond_init(&condition, &attributes) == 0);

    struct timespec deadline, now;
    clock_gettime(clock, &deadline);
    deadline.tv_nsec += 50000000;
    if (deadline.tv_nsec >= 1000000000) deadline.tv_sec++, deadline.tv_nsec -= 1000000000;
    assert(pthread_mutex_lock(&mutex) == 0 && pthread_cond_timedwait(&condition, &mutex, &deadline) == ETIMEDOUT);
    clock_gettime(clock, &now);
    assert(now.tv_sec > deadline.tv_sec || (now.tv_sec == deadline.tv_sec && now.tv_nsec >= deadline.tv_nsec));
}

static void threads(void) {
    sem_t started;
    pthread_t thread;
    void *result = "no thread";
    sem_init(&started, 0, 0);
    assert(sem_trywait(&started) == -1 && errno == EAGAIN);
    if (pthread_create(&thread, NULL, leaves_early, &started) == 0) {
        assert(sem_wait(&started) == 0 && pthread_join(thread, &result) == 0);
    }
    puts(result);
}

int main(void) {
    signals();
    temporary_files();
    refusals();
    tzset();
    assert(timezone == 0 && clock() >= 0);
    puts(getpwuid(getuid())->pw_dir);
    mutexes();
    wait_by(CLOCK_MONOTONIC);
    wait_by(CLOCK_REALTIME);
    threads();
}
