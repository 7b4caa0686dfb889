#include "time_rule.h"

#include <ctype.h>
#include <time.h>

enum { HOUR = 3600, DAY = 24 * HOUR };

static bool skip(const char **text, char letter) { return **text == letter && ++*text; }

static bool read_number(const char **text, int *number) {
    if (!isdigit(**text)) return false;
    for (*number = 0; isdigit(**text) && *number < 1000; ++*text) *number = *number * 10 + **text - '0';
    return true;
}

static bool read_time(const char **text, int *seconds) {
    int sign = skip(text, '-') ? -1 : (skip(text, '+'), 1), part;
    if (!read_number(text, &part)) return false;
    *seconds = sign * part * HOUR;
    for (int unit = 60; unit && skip(text, ':') && read_number(text, &part); unit /= 60) {
        *seconds += sign * part * unit;
    }
    return true;
}

static bool read_name(const char **text, bb_local_time *time) {
    bool is_quoted = skip(text, '<');
    size_t length = 0;
    for (; is_quoted ? **text && **text != '>' : isalpha(**text); ++*text) {
        if (length < sizeof time->abbreviation - 1) time->abbreviation[length++] = **text;
    }
    return length >= 3 && (!is_quoted || skip(text, '>'));
}

/* POSIX counts westward. */
static bool read_offset(const char **text, bb_local_time *time) {
    int behind;
    if (!read_time(text, &behind)) return false;
    time->offset = -behind;
    return true;
}

static bool read_change(const char **text, TimeChange *change) {
    if (!skip(text, ',')) return false;
    *change = (TimeChange){.kind = skip(text, 'M') ? 'M' : skip(text, 'J') ? 'J' : 0, .seconds = 2 * HOUR};
    if (change->kind == 'M' && !(read_number(text, &change->month) && skip(text, '.') &&
                                 read_number(text, &change->week) && skip(text, '.'))) {
        return false;
    }
    return read_number(text, &change->day) && (!skip(text, '/') || read_time(text, &change->seconds));
}

bool __brinebox_parse_time_rule(const char *text, TimeRule *rule) {
    /* With no dates, summer is that of the United States. */
    *rule = (TimeRule){.start = {'M', 3, 2, 0, 2 * HOUR}, .end = {'M', 11, 1, 0, 2 * HOUR}};
    if (!read_name(&text, &rule->winter) || !read_offset(&text, &rule->winter)) return false;
    if (!*text) return true;
    if (!read_name(&text, &rule->summer)) return false;
    rule->summer.is_summer_time = true;
    if (!read_offset(&text, &rule->summer)) rule->summer.offset = rule->winter.offset + HOUR;
    return !*text || (read_change(&text, &rule->start) && read_change(&text, &rule->end));
}

/* As the clock reads just before it. */
static int64_t time_of(TimeChange change, int year) {
    struct tm date = {.tm_year = year, .tm_mday = change.day + 1};
    if (change.kind == 'J') {
        date.tm_mon = change.day < 60 ? 0 : 2;
        date.tm_mday = change.day < 60 ? change.day : change.day - 59;
    } else if (change.kind == 'M') {
        /* The fifth week is the month's last seven days. */
        date.tm_mon = change.week < 5 ? change.month - 1 : change.month;
        date.tm_mday = change.week < 5 ? 7 * change.week - 6 : -6;
    }
    int64_t midnight = timegm(&date);
    int days_to_weekday = change.kind == 'M' ? (change.day - date.tm_wday + 7) % 7 : 0;
    return midnight + days_to_weekday * DAY + change.seconds;
}

bb_local_time __brinebox_apply_time_rule(const TimeRule *rule, int64_t seconds) {
    struct tm date;
    if (!rule->summer.is_summer_time || !gmtime_r(&(time_t){seconds + rule->winter.offset}, &date)) {
        return rule->winter;
    }
    int64_t start = time_of(rule->start, date.tm_year) - rule->winter.offset;
    int64_t end = time_of(rule->end, date.tm_year) - rule->summer.offset;
    bool is_summer = start < end ? start <= seconds && seconds < end : seconds < end || start <= seconds;
    return is_summer ? rule->summer : rule->winter;
}
