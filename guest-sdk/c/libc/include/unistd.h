#ifndef BRINEBOX_LIBC_UNISTD_H
#define BRINEBOX_LIBC_UNISTD_H

#include_next <unistd.h>
#include <__brinebox_libc.h>

__BB_BEGIN
pid_t fork(void);
pid_t vfork(void);
pid_t getppid(void);
pid_t setsid(void);
int execl(const char *, const char *, ...);
int execlp(const char *, const char *, ...);
int execv(const char *, char *const[]);
int execve(const char *, char *const[], char *const[]);
int execvp(const char *, char *const[]);
int pipe(int[2]);
int dup(int);
int dup2(int, int);
int pause(void);
long sysconf(int) __BB_REPLACED(sysconf);
pid_t getpgrp(void);
int setpgid(pid_t, pid_t);
char *ttyname(int);
int getgroups(int, gid_t[]);
int execle(const char *, const char *, ...);
int lchown(const char *, uid_t, gid_t);
unsigned alarm(unsigned);
uid_t getuid(void);
uid_t geteuid(void);
gid_t getgid(void);
gid_t getegid(void);
int setuid(uid_t);
int setgid(gid_t);
int seteuid(uid_t);
int setegid(gid_t);
int setreuid(uid_t, uid_t);
int setregid(gid_t, gid_t);
int chown(const char *, uid_t, gid_t);
int fchown(int, uid_t, gid_t);
int lockf(int, int, off_t);
#if defined(_XOPEN_SOURCE) || defined(_BSD_SOURCE) || defined(_GNU_SOURCE)
int nice(int);
void sync(void);
#endif
#ifdef __BB_DEFAULT
int daemon(int, int);
int getdtablesize(void);
#endif
#ifdef _GNU_SOURCE
int dup3(int, int, int);
int pipe2(int[2], int);
char *get_current_dir_name(void);
int setresuid(uid_t, uid_t, uid_t);
int setresgid(gid_t, gid_t, gid_t);
int getresuid(uid_t *, uid_t *, uid_t *);
int getresgid(gid_t *, gid_t *, gid_t *);
ssize_t copy_file_range(int, off_t *, int, off_t *, size_t, unsigned);
#endif
__BB_END

#endif
