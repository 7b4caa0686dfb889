/* Signals that a game raises itself. None ever comes from outside: closing the window and Ctrl-C
 * arrive as a quit event. */
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "fill_in.h"

static struct sigaction actions[_NSIG];
static _Thread_local sigset_t blocked, pending;

/* SIG_IGN and SIG_ERR are the addresses of these. */
FILL_IN void __SIG_IGN(int) {}
FILL_IN void __SIG_ERR(int) { abort(); }

static bool is_signal(int number) { return number > 0 && number < _NSIG; }
static sigset_t only(int number) { return (sigset_t)1 << (number - 1); }

static void act_by_default(int number) {
    if (number == SIGCHLD || number == SIGCONT || number == SIGURG || number == SIGWINCH) return;
    fprintf(stderr, "%s\n", strsignal(number));
    abort();
}

FILL_IN int raise(int number) {
    if (number == 0) return 0;
    if (!is_signal(number)) return fail_with(EINVAL);
    if (blocked & only(number)) {
        pending |= only(number);
        return 0;
    }
    struct sigaction action = actions[number];
    if (action.sa_flags & SA_RESETHAND) actions[number] = (struct sigaction){};
    if (action.sa_handler == SIG_DFL) {
        act_by_default(number);
    } else if (action.sa_flags & SA_SIGINFO && action.sa_handler != SIG_IGN) {
        action.sa_sigaction(number, &(siginfo_t){.si_signo = number, .si_pid = getpid()}, NULL);
    } else {
        action.sa_handler(number);
    }
    return 0;
}

FILL_IN int pthread_kill(pthread_t thread, int number) {
    if (number != 0 && thread != pthread_self()) return ENOSYS;
    return raise(number) == 0 ? 0 : errno;
}

/* No signal interrupts a call or comes of a stack's overflow, so these have nothing to change. */
FILL_IN int siginterrupt(int number, int) { return is_signal(number) ? 0 : fail_with(EINVAL); }

FILL_IN int sigaltstack(const stack_t *, stack_t *previous) {
    if (previous) *previous = (stack_t){.ss_flags = SS_DISABLE};
    return 0;
}

FILL_IN int sigaction(int number, const struct sigaction *action, struct sigaction *previous) {
    if (!is_signal(number) || (action && (number == SIGKILL || number == SIGSTOP))) {
        return fail_with(EINVAL);
    }
    if (previous) *previous = actions[number];
    if (action) actions[number] = *action;
    return 0;
}

FILL_IN void (*signal(int number, void (*handler)(int)))(int) {
    struct sigaction previous;
    int failed = sigaction(number, &(struct sigaction){.sa_handler = handler}, &previous);
    return failed ? SIG_ERR : previous.sa_handler;
}

FILL_IN int pthread_sigmask(int how, const sigset_t *set, sigset_t *previous) {
    if (set && how != SIG_BLOCK && how != SIG_UNBLOCK && how != SIG_SETMASK) return EINVAL;
    if (previous) *previous = blocked;
    if (set) blocked = how == SIG_BLOCK ? blocked | *set : how == SIG_UNBLOCK ? blocked & ~*set : *set;
    for (sigset_t due; (due = pending & ~blocked);) {
        int number = __builtin_ctzll(due) + 1;
        pending &= ~only(number);
        raise(number);
    }
    return 0;
}

FILL_IN int sigprocmask(int how, const sigset_t *set, sigset_t *previous) {
    int error = pthread_sigmask(how, set, previous);
    return error ? fail_with(error) : 0;
}

FILL_IN int sigemptyset(sigset_t *set) {
    *set = 0;
    return 0;
}

FILL_IN int sigfillset(sigset_t *set) {
    *set = ~(sigset_t)0;
    return 0;
}

FILL_IN int sigaddset(sigset_t *set, int number) {
    if (!is_signal(number)) return fail_with(EINVAL);
    *set |= only(number);
    return 0;
}

FILL_IN int sigdelset(sigset_t *set, int number) {
    if (!is_signal(number)) return fail_with(EINVAL);
    *set &= ~only(number);
    return 0;
}

FILL_IN int sigismember(const sigset_t *set, int number) {
    return is_signal(number) ? (*set & only(number)) != 0 : fail_with(EINVAL);
}

FILL_IN char *strsignal(int number) {
    static _Thread_local char text[24];
    snprintf(text, sizeof text, "Signal %d", number);
    return text;
}

FILL_IN void psignal(int number, const char *label) {
    fprintf(stderr, "%s%s%s\n", label ? label : "", label ? ": " : "", strsignal(number));
}
