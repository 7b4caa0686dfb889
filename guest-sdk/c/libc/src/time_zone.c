/* Local time: the player's, unless TZ holds a rule or names a zone. wasi-libc's is always UTC. */
#include <pthread.h>
#include <stdlib.h>
#include <time.h>

#include "fill_in.h"
#include "time_rule.h"

enum { DAY = 24 * 3600, SEASON = 91 * DAY };

FILL_IN char *tzname[2] = {"UTC", "UTC"};
FILL_IN long timezone;
FILL_IN int daylight;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static bb_local_time told_at(int64_t seconds) {
    const char *zone = getenv("TZ");
    TimeRule rule;
    if (zone && __brinebox_parse_time_rule(zone, &rule)) return __brinebox_apply_time_rule(&rule, seconds);
    if (zone && *zone == ':') zone++;
    if (zone && strcmp(zone, "/etc/localtime") == 0) zone = NULL;
    bb_local_time found;
    bool is_known = (!zone || *zone) && bb_local_time_at(zone, seconds, &found) == 0;
    return is_known ? found : (bb_local_time){.abbreviation = "UTC"};
}

/* For a reading of the local clock. One that is skipped or repeated is taken as before the change. */
static bb_local_time told_as(int64_t reading) {
    bb_local_time before = told_at(reading - DAY), after = told_at(reading + DAY);
    if (before.offset == after.offset || told_at(reading - before.offset).offset == before.offset) return before;
    return told_at(reading - after.offset).offset == after.offset ? after : before;
}

/* The summer time nearest to a winter time, or the other way round. Failing that, the same. */
static bb_local_time counterpart(bb_local_time time, int64_t seconds) {
    for (int *seasons = (int[]){-1, 1, -2, 2, 0}; *seasons; seasons++) {
        bb_local_time other = told_at(seconds + *seasons * SEASON);
        if (other.is_summer_time != time.is_summer_time) return other;
    }
    return time;
}

/* A copy that lasts for good, as a struct tm may. There are few different ones. */
static char *kept(const char *abbreviation) {
    static struct Name {
        struct Name *next;
        char text[];
    } *names;
    struct Name *name = names;
    while (name && strcmp(name->text, abbreviation) != 0) name = name->next;
    if (name) return name->text;
    if (!(name = malloc(sizeof *name + strlen(abbreviation) + 1))) return "";
    name->next = names;
    names = name;
    return strcpy(name->text, abbreviation);
}

/* Sets the variables, if TZ has changed. */
static void describe_zone(void) {
    static bool is_described;
    static char *described;
    const char *zone = getenv("TZ");
    if (is_described && (zone && described ? strcmp(zone, described) == 0 : zone == described)) return;
    free(described);
    described = zone ? strdup(zone) : NULL;
    is_described = true;

    time_t around = time(NULL);
    bb_local_time now = told_at(around), other = counterpart(now, around);
    bb_local_time winter = now.is_summer_time ? other : now, summer = now.is_summer_time ? now : other;
    tzname[0] = kept(winter.abbreviation);
    tzname[1] = kept(summer.abbreviation);
    timezone = -winter.offset;
    daylight = summer.is_summer_time;
}

FILL_IN void tzset(void) {
    pthread_mutex_lock(&lock);
    describe_zone();
    pthread_mutex_unlock(&lock);
}

/* The rest is what wasi-libc's localtime, mktime and strftime use. */

const char __utc[] = "UTC";

const char *__tm_to_tzname(const struct tm *time) { return time->tm_zone ? time->tm_zone : ""; }

void __secs_to_zone(long long seconds, int is_local, int *is_summer_time, int *offset, long *other_offset,
                    const char **abbreviation) {
    bb_local_time found = is_local ? told_as(seconds) : told_at(seconds);
    *is_summer_time = found.is_summer_time;
    *offset = found.offset;
    if (other_offset) *other_offset = counterpart(found, seconds).offset;
    pthread_mutex_lock(&lock);
    describe_zone();
    *abbreviation = kept(found.abbreviation);
    pthread_mutex_unlock(&lock);
}
