/* Puts Theta Wing and its assets in the machine before a test's main begins. */
#include "engine/host/asset_image.h"
#include "engine/host/machine.h"
#include "game/host/descriptor.h"

__attribute__((constructor)) static void insert_game(void) {
    machine_insert(&thetawing);
    machine_set_assets(asset_image, asset_image_size);
}
