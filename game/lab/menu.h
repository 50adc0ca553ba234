/* The arena's buttons: its menu and its short cuts. A joystick alone reaches everything. */
#ifndef LAB_MENU_H
#define LAB_MENU_H

void lab_menu_tick(void);

#endif
