/* How much the limit of four sprites on a line hides. */
#ifndef PILOT_FLICKER_H
#define PILOT_FLICKER_H

/* Lines of the sprites of enemies, bullets and pick-ups. */
typedef struct {
    long lines;
    long cut;
} flicker_count;

/* Adds the picture that the machine is showing. */
void flicker_add(flicker_count *count);

#endif
