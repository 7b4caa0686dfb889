/* BSD's err and warn. */
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fill_in.h"

static void print(const char *format, va_list arguments, const char *cause) {
    if (format) vfprintf(stderr, format, arguments);
    fprintf(stderr, "%s%s\n", format && *cause ? ": " : "", cause);
}

FILL_IN void vwarn(const char *format, va_list arguments) { print(format, arguments, strerror(errno)); }
FILL_IN void vwarnx(const char *format, va_list arguments) { print(format, arguments, ""); }

FILL_IN void verr(int status, const char *format, va_list arguments) {
    vwarn(format, arguments);
    exit(status);
}

FILL_IN void verrx(int status, const char *format, va_list arguments) {
    vwarnx(format, arguments);
    exit(status);
}

#define WITH_ARGUMENTS(call) \
    va_list arguments; \
    va_start(arguments, format); \
    call; \
    va_end(arguments)

FILL_IN void warn(const char *format, ...) { WITH_ARGUMENTS(vwarn(format, arguments)); }
FILL_IN void warnx(const char *format, ...) { WITH_ARGUMENTS(vwarnx(format, arguments)); }
FILL_IN void err(int status, const char *format, ...) { WITH_ARGUMENTS(verr(status, format, arguments)); }
FILL_IN void errx(int status, const char *format, ...) { WITH_ARGUMENTS(verrx(status, format, arguments)); }
