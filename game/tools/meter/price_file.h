/* Writes measured prices back into game/play/prices.def. */
#ifndef METER_PRICE_FILE_H
#define METER_PRICE_FILE_H

#include "game/tools/meter/ledger.h"

/* Changes the numbers alone. */
bool price_file_write(const char *path, const price_table *prices, GError **error);

#endif
