/* What every part of the SDK uses. Include <brinebox.h> instead. */
#ifndef BRINEBOX_BASE_H
#define BRINEBOX_BASE_H

#include <errno.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef __cplusplus
#define BB_EXTERN extern "C"
#else
#define BB_EXTERN extern
#endif

/* Declares bb_sys_NAME, the raw import NAME. */
#define BB_IMPORT(name, ...) \
    BB_EXTERN __attribute__((import_module("brinebox_v1"), import_name(#name))) int bb_sys_##name(__VA_ARGS__)

/* It fails under a flag that lays structs out otherwise than the player does, such as -fshort-enums. */
#define BB_ASSERT(condition) __extension__ _Static_assert(condition, "brinebox_v1 needs " #condition)

/* Work for the main thread. A job must return: it may not leave by longjmp or an exception. */
typedef void (*bb_job)(void *data);

/* Timeouts and delays are in nanoseconds. */
#define BB_MILLISECONDS(count) ((uint64_t)(count) * 1000000)

/* Why a call failed, as a sentence for a person. */
typedef struct bb_error {
    char message[512];
} bb_error;

#endif
