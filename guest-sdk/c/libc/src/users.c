/* There is one user, who owns every file and lives in /home. */
#include <grp.h>
#include <pwd.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "fill_in.h"

static struct passwd player = {
    .pw_name = "player",
    .pw_passwd = "",
    .pw_uid = PLAYER,
    .pw_gid = PLAYER,
    .pw_gecos = "Player",
    .pw_dir = "/home",
    .pw_shell = "",
};

static struct group players = {.gr_name = "player", .gr_passwd = "", .gr_gid = PLAYER, .gr_mem = (char *[]){NULL}};
static bool is_listed;

/* Games that share a score file give up their privileges. -1 leaves an id as it is. */
static int keep(int real, int effective) {
    bool is_same = (real == PLAYER || real == -1) && (effective == PLAYER || effective == -1);
    return is_same ? 0 : fail_with(EPERM);
}

FILL_IN uid_t getuid(void) { return PLAYER; }
FILL_IN uid_t geteuid(void) { return PLAYER; }
FILL_IN gid_t getgid(void) { return PLAYER; }
FILL_IN gid_t getegid(void) { return PLAYER; }
FILL_IN int setuid(uid_t user) { return user == PLAYER ? 0 : fail_with(EPERM); }
FILL_IN int setgid(gid_t group) { return group == PLAYER ? 0 : fail_with(EPERM); }
FILL_IN int seteuid(uid_t user) { return setuid(user); }
FILL_IN int setegid(gid_t group) { return setgid(group); }
FILL_IN int setreuid(uid_t real, uid_t effective) { return keep(real, effective); }
FILL_IN int setregid(gid_t real, gid_t effective) { return keep(real, effective); }
FILL_IN int setresuid(uid_t real, uid_t effective, uid_t saved) { return keep(real, effective) ?: keep(saved, -1); }
FILL_IN int setresgid(gid_t real, gid_t effective, gid_t saved) { return setresuid(real, effective, saved); }
FILL_IN int getresuid(uid_t *real, uid_t *effective, uid_t *saved) { return *real = *effective = *saved = PLAYER, 0; }
FILL_IN int getresgid(gid_t *real, gid_t *effective, gid_t *saved) { return getresuid(real, effective, saved); }
FILL_IN int getgroups(int, gid_t[]) { return 0; }
FILL_IN int chown(const char *, uid_t, gid_t) { return fail_with(EPERM); }
FILL_IN int lchown(const char *, uid_t, gid_t) { return fail_with(EPERM); }
FILL_IN int fchown(int, uid_t, gid_t) { return fail_with(EPERM); }
FILL_IN char *getlogin(void) { return player.pw_name; }
FILL_IN struct passwd *getpwuid(uid_t user) { return user == PLAYER ? &player : NULL; }

FILL_IN struct passwd *getpwnam(const char *name) {
    return strcmp(name, player.pw_name) == 0 ? &player : NULL;
}

FILL_IN int getpwuid_r(uid_t user, struct passwd *entry, char *, size_t, struct passwd **found) {
    *entry = player;
    *found = user == PLAYER ? entry : NULL;
    return 0;
}

FILL_IN int getpwnam_r(const char *name, struct passwd *entry, char *text, size_t size, struct passwd **found) {
    return getpwuid_r(strcmp(name, player.pw_name) == 0 ? PLAYER : 0, entry, text, size, found);
}

FILL_IN int getlogin_r(char *name, size_t size) {
    return strlcpy(name, player.pw_name, size) < size ? 0 : ERANGE;
}

FILL_IN char *cuserid(char *name) { return name ? strcpy(name, player.pw_name) : player.pw_name; }
FILL_IN void setpwent(void) { is_listed = false; }
FILL_IN void endpwent(void) { is_listed = false; }

FILL_IN struct passwd *getpwent(void) {
    struct passwd *next = is_listed ? NULL : &player;
    is_listed = true;
    return next;
}

FILL_IN struct group *getgrgid(gid_t group) { return group == PLAYER ? &players : NULL; }

FILL_IN struct group *getgrnam(const char *name) {
    return strcmp(name, players.gr_name) == 0 ? &players : NULL;
}
