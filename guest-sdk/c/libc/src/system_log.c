/* The system's log is the game's stderr. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <syslog.h>

#include "fill_in.h"

static const char *label;
static int wanted = 0xff;

FILL_IN void openlog(const char *name, int, int) { label = name; }
FILL_IN void closelog(void) { label = NULL; }

FILL_IN int setlogmask(int mask) {
    int previous = wanted;
    if (mask) wanted = mask;
    return previous;
}

FILL_IN void vsyslog(int priority, const char *format, va_list arguments) {
    char *line;
    if (!(wanted & LOG_MASK(priority & LOG_PRIMASK))) return;
    int length = vasprintf(&line, format, arguments);
    if (length < 0) return;
    const char *ending = length && line[length - 1] == '\n' ? "" : "\n";
    fprintf(stderr, "%s%s%s%s", label ? label : "", label ? ": " : "", line, ending);
    free(line);
}

FILL_IN void syslog(int priority, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsyslog(priority, format, arguments);
    va_end(arguments);
}
