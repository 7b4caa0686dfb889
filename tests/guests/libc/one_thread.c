#include <dirent.h>
#include <execinfo.h>
#include <fcntl.h>
#include <fenv.h>
#include <grp.h>
#include <math.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <sys/times.h>
#include <syslog.h>
#include <time.h>
#include <unistd.h>

#include "cases.h"
#include "depth.h"

static bool is_in(const char *folder) {
    char *found = getcwd(NULL, 0);
    return strcmp(found, folder) == 0;
}

static void working_directory(void) {
    assert(mkdir("/tmp/a", 0777) == 0 && mkdir("/tmp/a/b", 0777) == 0);
    assert(chdir("tmp/./a//b/") == 0 && is_in("/tmp/a/b") && chdir("..") == 0 && is_in("/tmp/a"));
    assert(rmdir("b") == 0 && chdir("b") == -1 && errno == ENOENT && is_in("/tmp/a"));
    put("file", "here");
    assert(holds("/tmp/a/file", "here") && chdir("file") == -1 && errno == ENOTDIR);
    assert(strcmp(realpath("../a/./file", NULL), "/tmp/a/file") == 0);
    assert(!fopen("", "r") && errno == ENOENT && close(open("file", 0)) == 0);
    assert(!getcwd((char[6]){}, 6) && errno == ERANGE && chdir("../../..") == 0 && is_in("/"));
}

static void permissions(void) {
    struct stat status;
    put("/tmp/options", "12345");
    assert(stat("/tmp/options", &status) == 0 && status.st_mode == (S_IFREG | 0644));
    assert(status.st_uid == getuid() && status.st_blksize > 0 && status.st_blocks == 1);
    assert(fstat(open("/tmp", O_RDONLY), &status) == 0 && status.st_mode == (S_IFDIR | 0755));
}

/* Noon UTC on 15 January and 15 July 2024. */
static const time_t winter = 1705320000, summer = 1721044800;

static bool reads(time_t when, const char *expected) {
    char text[64];
    struct tm local = *localtime(&when);
    strftime(text, sizeof text, "%H:%M %z", &local);
    assert(mktime(&local) == when);
    local.tm_isdst = -1;
    return strcmp(text, expected) == 0 && labs((long)(mktime(&local) - when)) <= 3600;
}

/* The player is in St. John's, Newfoundland. */
static void players_zone(void) {
    unsetenv("TZ");
    assert(reads(winter, "08:30 -0330") && reads(summer, "09:30 -0230"));
    assert(!localtime(&winter)->tm_isdst && localtime(&summer)->tm_isdst);
    tzset();
    assert(timezone == 12600 && daylight && gmtime(&summer)->tm_hour == 12);
}

static void chosen_zones(void) {
    setenv("TZ", "<+0545>-5:45", 1);
    assert(reads(summer, "17:45 +0545") && strcmp(tzname[0], "+0545") == 0 && !daylight);
    setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3", 1);
    assert(reads(1711846799, "01:59 +0100") && reads(1711846800, "03:00 +0200"));
    assert(reads(1729990799, "02:59 +0200") && reads(1729990800, "02:00 +0100"));
    assert(strcmp(localtime(&summer)->tm_zone, "CEST") == 0 && strcmp(tzname[0], "CET") == 0);
    setenv("TZ", "AEST-10AEDT,J280,96/3", 1);
    assert(reads(winter, "23:00 +1100") && reads(summer, "22:00 +1000"));
    setenv("TZ", "PST8PDT", 1);
    assert(reads(1710064799, "01:59 -0800") && reads(1710064800, "03:00 -0700"));
    setenv("TZ", ":Asia/Tokyo", 1);
    assert(reads(summer, "21:00 +0900"));
    setenv("TZ", "Nowhere/Known", 1);
    assert(reads(summer, "12:00 +0000"));
}

static void rounding(void) {
    volatile double value = 2.5;
    assert(fesetround(FE_UPWARD) != 0 && fegetround() == FE_TONEAREST && lrint(value) == 2);
}

static void odds_and_ends(void) {
    unsigned long long random[2];
    assert(getrandom(random, sizeof random, 0) == sizeof random && random[0] != random[1]);
    assert(backtrace((void *[4]){}, 4) >= 0 && getgrgid(getgid())->gr_gid == getgid());
    clock_t before = clock();
    usleep(2000);
    assert(CLOCKS_PER_SEC == 1000000 && clock() - before < 600 * CLOCKS_PER_SEC && times(NULL) >= 0);

    assert(mkdir("/tmp/listed", 0777) == 0);
    put("/tmp/listed/a long enough name", "");
    DIR *folder = opendir("/tmp/listed");
    struct dirent copy = {};
    for (struct dirent *entry; (entry = readdir(folder));) {
        if (*entry->d_name != '.') copy = *entry;
    }
    assert(strcmp(copy.d_name, "a long enough name") == 0);
    openlog("game", 0, LOG_USER);
    syslog(LOG_INFO, "level %d", 3);
}

static void endless_recursion(void) { descend(-1, false); }

CASES(CASE(working_directory), CASE(permissions), CASE(players_zone), CASE(chosen_zones), CASE(rounding),
      CASE(odds_and_ends), CASE(recursion), CASE(large_array), CASE(endless_recursion))
