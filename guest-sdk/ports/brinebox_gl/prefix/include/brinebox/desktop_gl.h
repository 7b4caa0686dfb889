/* How the encoder and gl4es meet, in a game that links -lGL. It is not for games. */
#ifndef BRINEBOX_DESKTOP_GL_H
#define BRINEBOX_DESKTOP_GL_H

#include <stdbool.h>

/* Whether this thread's context is a desktop one. */
extern _Thread_local bool bb_gl_is_desktop;

/* As bb_gl_proc, but always the encoder's own function. */
void *bb_gl_es_proc(const char *name);

/* gl4es's. Its state is made while the context is current; the last two are for the current one. */
__attribute__((weak)) void *bb_gl_desktop_proc(const char *name);
__attribute__((weak)) void *bb_gl_desktop_create(void);
__attribute__((weak)) void bb_gl_desktop_destroy(void *state);
__attribute__((weak)) void bb_gl_desktop_make_current(void *state);
__attribute__((weak)) void bb_gl_desktop_flush(void);
__attribute__((weak)) void bb_gl_desktop_resize(unsigned width, unsigned height);

#endif
