/* Alone in its file, so that the cartridge can start it on a page of RAM. */
#include "game/play/actors.h"

actor actors[ACTOR_SLOTS];
