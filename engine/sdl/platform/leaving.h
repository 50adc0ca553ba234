/* The ways in which a program is made to leave, other than by its own window. */
#ifndef PLATFORM_LEAVING_H
#define PLATFORM_LEAVING_H

#include <stdbool.h>

/* From now on a signal that would end the program only asks it to leave. One that is ignored, as
 * under nohup, stays so. Call it on the main thread. */
void leaving_catch_signals(void);
bool leaving_is_asked(void);

/* Runs once, on the main thread, if the program ends without returning from main: by a crash, or
 * by a library's call of exit, which is how Xlib answers a lost display. It must not use SDL. NULL
 * takes it back. */
void leaving_set_rescue(void (*rescue)(void *context), void *context);

#endif
