/* How shared mappings keep in step with their files. */
#pragma once

#include <stdint.h>

struct mapping_hooks {
    /* An offset of -1 is the descriptor's position. */
    void (*before_access)(int descriptor, int64_t offset, uint64_t length);
    void (*after_write)(int descriptor, int64_t offset, uint64_t length);
    void (*after_resize)(int descriptor, int64_t old_size, int64_t size);
    void (*at_pause)(void);
};

/* Null until there is a shared mapping of a file, so that other games link none of their code. */
extern const struct mapping_hooks *_Atomic __brinebox_mapping_hooks;
