#include "game/state.h"

#include "engine/core/field/cover.h"
#include "engine/core/field/laser.h"
#include "engine/core/field/sky.h"
#include "engine/core/field/volley.h"
#include "engine/core/random.h"
#include "engine/core/scroll.h"
#include "engine/core/sound.h"
#include "engine/core/sprites.h"
#include "game/demo.h"
#include "game/game.h"
#include "game/lab/lab.h"
#include "game/play/boss.h"
#include "game/play/budget.h"
#include "game/play/bullets.h"
#include "game/play/enemies.h"
#include "game/play/hud.h"
#include "game/play/kit.h"
#include "game/play/outwit.h"
#include "game/play/pause.h"
#include "game/play/player.h"
#include "game/play/reward.h"
#include "game/play/script/sprite_bullets.h"
#include "game/play/script/volley_threads.h"
#include "game/play/sheets.h"
#include "game/play/stage.h"
#include "game/play/storm.h"
#include "game/play/weapons.h"
#include "game/run.h"
#include "game/scene.h"
#include "game/screens/diagram.h"
#include "game/screens/screens.h"
#include "game/stick.h"

#include <string.h>

const state_region state_regions[] = {
    KEPT(game_setup),
    KEPT(tick_count),
    KEPT(game_restarts),
    KEPT(high_scores),
    KEPT(choices),

    STATE(buttons),
    STATE(random_state),
    STATE(scroll),
    STATE(sound),
    STATE(sprites),
    STATE(field),
    STATE(field_pools),
    STATE(field_cells),
    STATE(volleys),
    STATE(lasers),
    STATE(sky),
    STATE(cover),
    STATE(asset_locals),

    STATE(scene),
    STATE(run),
    STATE(bullet_total),
    STATE(bullet_count),
    STATE(demo),
    STATE(stick),

    STATE(budget),
    STATE(turns),
    STATE(stage),
    STATE(player),
    STATE(weapons),
    STATE(reward),
    STATE(outwit),
    STATE(pause_menu),
    STATE(actors),
    STATE(enemies),
    STATE(volley_threads),
    STATE(script_order),
    STATE(bullets),
    STATE(sprite_bullets),
    STATE(boss),
    STATE(hud),
    STATE(kit),
    STATE(sheets),
    STATE(storm),

    STATE(title),
    STATE(practice),
    STATE(scores),
    STATE(diagram),
    STATE(tally),
    STATE(game_over),
    STATE(initials),
    STATE(ending),
    STATE(lab),

    {0},
};

void state_forget(void) {
    for (const state_region *region = state_regions; region->size; region++) {
        if (!region->kept) {
            memset(region->bytes, 0, region->size);
        }
    }
}
