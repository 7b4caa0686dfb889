#include "renamed.h"

#include "stdio/vfprintf.c"

int __real_vfprintf(FILE *, const char *, va_list);

int __wrap_vfprintf(FILE *file, const char *format, va_list arguments) {
    return (strchr(format, 'L') ? vfprintf : __real_vfprintf)(file, format, arguments);
}
