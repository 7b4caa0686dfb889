/* What pthread_create and pthread_exit share. */
#pragma once

/* Calls a thread's function such that pthread_exit can leave it. */
void *__brinebox_run_exitable(void *(*function)(void *), void *argument);
