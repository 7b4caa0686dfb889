#include "renamed.h"

#include "stdio/vfwprintf.c"

int __real_vfwprintf(FILE *, const wchar_t *, va_list);

int __wrap_vfwprintf(FILE *file, const wchar_t *format, va_list arguments) {
    return (wcschr(format, L'L') ? vfwprintf : __real_vfwprintf)(file, format, arguments);
}
