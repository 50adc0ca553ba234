/* The inner loop of the interpreter: the ops that touch nothing but their thread. */
#ifndef PLAY_SCRIPT_STEPS_H
#define PLAY_SCRIPT_STEPS_H

#include "game/play/script/script.h"

enum {
    STEPS_AT_ONCE = 3, /* which bounds the price of a call */
    MORE_STEPS = OP_LAST_STEP
};

/* Takes the steps that script.thread has come to. Returns:
 *   OP_END      when it waits or has ended; *script.timer says which
 *   MORE_STEPS  when it has taken STEPS_AT_ONCE, and script.at is yet another
 *   an action   which the thread is now past; script.operands and script.at are set */
uint8_t script_steps(void);

#endif
