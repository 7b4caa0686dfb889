/* errno is thread-local in the threaded libc and a plain variable in the other. Reaching it through
 * a function lets one object file be linked with either. */
#ifndef BRINEBOX_LIBC_ERRNO_H
#define BRINEBOX_LIBC_ERRNO_H

#ifdef __cplusplus
extern "C"
#endif
__attribute__((const)) int *__errno_location(void);

#define errno (*__errno_location())

#endif
