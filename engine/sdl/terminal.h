/* Long work (engine/text/progress.h) as a terminal sees it. Ctrl+C cancels it, and since files are
 * written whole at the end, leaves them as they were. */
#ifndef SDL_TERMINAL_H
#define SDL_TERMINAL_H

/* From now on, if standard error is a terminal, work that lasts has a line there until it ends. */
void terminal_show_progress(void);

#endif
