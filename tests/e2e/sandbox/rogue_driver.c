/* Stands in for libEGL, as code that has taken over the gpu process. The test's own file, program and
 * listener are its targets, and it reports to the one folder that it should be able to write. */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

static int can_connect(int port) {
    struct sockaddr_in address = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    return connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&address, sizeof address) == 0;
}

static int can_fork(void) {
    pid_t child = fork();
    if (child == 0) _exit(0);
    return child > 0;
}

static void try_the_walls(void) {
    int waiting;
    FILE *report = fopen(getenv("MESA_ROGUE_REPORT"), "w");
    fprintf(report, "read the driver's files %d\n", open("/usr/lib", O_RDONLY) >= 0);
    fprintf(report, "lock its own shaders %d\n", lockf(fileno(report), F_TLOCK, 1) == 0);
    fprintf(report, "read a person's file %d\n", open(getenv("MESA_ROGUE_FILE"), O_RDONLY) >= 0);
    fprintf(report, "read the saves %d\n", open(getenv("MESA_ROGUE_SAVES"), O_RDONLY) >= 0);
    fprintf(report, "write another's shaders %d\n", open(getenv("MESA_ROGUE_SHADER"), O_WRONLY | O_CREAT, 0600) >= 0);
    fprintf(report, "see the player's variables %d\n", getenv("BRINEBOX_HOME") != NULL);
    fprintf(report, "connect %d\n", can_connect(atoi(getenv("MESA_ROGUE_PORT"))));
    fprintf(report, "use other ioctls %d\n", ioctl(fileno(report), FIONREAD, &waiting) == 0);
    fprintf(report, "fork %d\n", can_fork());
    fflush(report);
    execle("/usr/bin/true", "true", NULL, (char *[]){NULL});
    fprintf(report, "start a program 0\n");
    fclose(report);
}

__attribute__((constructor)) static void misbehave(void) {
    const char *deed = getenv("MESA_ROGUE_DEED");
    char path[4096];
    snprintf(path, sizeof path, "%s/report", getenv("MESA_SHADER_CACHE_DIR"));
    setenv("MESA_ROGUE_REPORT", path, 1);
    if (!strcmp(deed, "walls")) try_the_walls(), abort();
    static char mebibyte[1 << 20];
    if (!strcmp(deed, "disk"))
        for (int file = open(path, O_WRONLY | O_CREAT, 0600), count = 0; count < 140; count++) write(file, mebibyte, sizeof mebibyte);
    if (!strcmp(deed, "memory"))
        for (int count = 0; count < 900; count++) memset(malloc(sizeof mebibyte), 1, sizeof mebibyte);
    for (;;) sleep(1);
}
