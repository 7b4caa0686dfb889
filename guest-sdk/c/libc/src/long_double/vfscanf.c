#include "renamed.h"

#include <features.h>

/* Its one alias would name the function as it was before. */
#undef weak_alias
#define weak_alias(old, new)

#include "stdio/vfscanf.c"

int __real_vfscanf(FILE *, const char *, va_list);

int __wrap_vfscanf(FILE *file, const char *format, va_list arguments) {
    return (strchr(format, 'L') ? vfscanf : __real_vfscanf)(file, format, arguments);
}
