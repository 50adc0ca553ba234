/* The writers of `thetawing aim table`. Each prints to standard output. */
#ifndef DESKTOP_AIM_TABLE_H
#define DESKTOP_AIM_TABLE_H

#include "game/desktop/commands/aim/table_entries.h"

void table_print_c(const radar_table *table);
void table_print_basic(const radar_table *table);

#endif
