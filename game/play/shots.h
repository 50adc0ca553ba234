/* How each ship's shots leave it, and how missiles turn. weapons.c decides when. */
#ifndef PLAY_SHOTS_H
#define PLAY_SHOTS_H

/* Each starts its weapon's wait. With no slot free, nothing leaves and the wait is short. */
void shots_fire_forward(void);
void shots_fire_aimed(void);

/* Turns the next missile towards the target, which must exist. */
void shots_steer_missile(void);

#endif
