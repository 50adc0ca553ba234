#ifndef GAME_WEB_LAB_PANEL_H
#define GAME_WEB_LAB_PANEL_H

#include "game/panel/view.h"

/* After panel_open. */
extern lab_view *panel_view;

#endif
