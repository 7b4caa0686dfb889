/* A time zone as POSIX writes one in TZ, such as CET-1CEST,M3.5.0,M10.5.0/3. */
#pragma once

#include <brinebox/computer.h>

typedef struct {
    /* 'M' for a weekday of a month, 'J' for a day that skips 29 February, or 0 for one that does not. */
    char kind;
    int month, week, day, seconds;
} TimeChange;

typedef struct {
    bb_local_time winter, summer;
    TimeChange start, end;
} TimeRule;

bool __brinebox_parse_time_rule(const char *text, TimeRule *rule);
bb_local_time __brinebox_apply_time_rule(const TimeRule *rule, int64_t seconds);
