#include "game/play/script.h"

#include "engine/core/hardware.h"
#include "engine/core/random.h"
#include "engine/core/sound.h"
#include "game/play/budget.h"
#include "game/play/bullets.h"
#include "game/play/enemies.h"
#include "game/play/kernels/field_step.h"
#include "game/play/kit.h"
#include "game/play/player.h"
#include "game/play/stage.h"
#include "game/run.h"

#include <string.h>

enum {
    LATE_LIMIT = 7,
    GUNS_TOP = 10, /* an enemy holds its fire until it can be seen */
    GUNS_BOTTOM = 184,
    RADAR_CELL = 16
};

/* A volley's bullets share the work of making the gun ready. */
enum {
    GUN_UNREADY,
    GUN_READY,
    GUN_HELD
};

script_context script;

static const uint8_t *block;
static const uint8_t *code;
static aim_request request;
static uint8_t mirrored;
static uint8_t gun;

/* radar-exact switches the bank that the script is in. */
#define map_script_again() ((void)hw_map_bank((uint8_t)(stage.block >> 8)))

static stage_place take_place(void) {
    static stage_place place;
    memcpy(&place, code, sizeof place);
    code += sizeof place;
    return place;
}

/* A turn or a step sideways. */
static uint8_t take_sided(void) {
    uint8_t amount = *code++;
    return mirrored ? (uint8_t)-amount : amount;
}

/* atan2 takes three frames of a Z80. radar-exact's table holds its answers. */
static void choose_method(void) {
    bullets_method = run_method(script.self->method & (uint8_t)~SPAWN_MIRRORED);
    request.method = bullets_method == AIM_ATAN2 ? AIM_RADAR_EXACT : bullets_method;
    request.speed = script.self->speed;
}

static void find_ship(void) {
    uint8_t y = PIXEL(script.body->mover.y);
    choose_method();
    request.dx = sweep.ship_x - PIXEL(script.body->mover.x);
    request.dy = (int16_t)(sweep.ship_y - (y < ACTOR_ABOVE ? y : 0));
    if (request.method == AIM_RANDOM) {
        request.random = random_byte();
    }
}

static aim_direction toward_request(void) {
    aim_direction direction = aim_toward(&request);
    map_script_again();
    return direction;
}

static void ready_gun(void) {
    choose_method();
    muzzle.y = PIXEL(script.body->mover.y);
    muzzle.late = stage.beat - script.self->volley_beat;
    if (muzzle.late > LATE_LIMIT) {
        muzzle.late = LATE_LIMIT;
    }
    gun = GUN_READY;
    if ((uint8_t)(muzzle.y - GUNS_TOP) >= GUNS_BOTTOM - GUNS_TOP ||
        (player.bomb_ticks | player.wreck_ticks)) {
        gun = GUN_HELD;
    }
}

static void fire(void) {
    static aim_direction direction;
    direction = code[1];
    muzzle.x = code[2];
    code += 3;
    if (gun == GUN_HELD) {
        return;
    }
    if (mirrored) {
        direction = (uint8_t)-direction;
        muzzle.x = (uint8_t)-muzzle.x;
    }
    muzzle.x += PIXEL(script.body->mover.x);
    direction += script.self->heading;
    if (field.shown) {
        field_add(aim_along(direction, &request));
    } else {
        budget_deduct(PRICE_FIRE_SPRITE);
        bullets_add_sprite(aim_along(direction, &request));
    }
}

static void shoot(void) {
    ready_gun();
    if (gun == GUN_READY) {
        find_ship();
        muzzle.x = PIXEL(script.body->mover.x);
        muzzle.late = 0;
        if (field.shown) {
            field_add(aim_at(&request));
        } else {
            budget_deduct(PRICE_FIRE_SPRITE);
            bullets_add_sprite(aim_at(&request));
        }
        map_script_again();
    }
}

static int16_t glide_velocity(uint8_t to, uint8_t from, uint8_t shift) {
    return (int16_t)(uint16_t)((uint16_t)(to - from) << shift);
}

static void glide(void) {
    uint8_t x = take_sided();
    uint8_t y = *code++;
    uint8_t shift = *code++;
    uint8_t from_y = PIXEL(script.body->mover.y);
    script.body->mover.vx = glide_velocity(x, PIXEL(script.body->mover.x), shift);
    script.body->mover.vy = from_y < ACTOR_ABOVE ? glide_velocity(y, from_y, shift)
                                                 : glide_velocity(y - from_y, 0, shift);
}

static void spawn_at_entrance(void) {
    entrance.mirrored = mirrored;
    entrance.heading = script.self->heading;
    enemies_add(take_place());
}

static void spawn(void) {
    entrance.x = PIXEL(script.body->mover.x) + take_sided();
    entrance.y = PIXEL(script.body->mover.y) + *code++;
    spawn_at_entrance();
}

/* The middle of the radar's cell that the ship is in, on one axis. */
static uint8_t cell_middle(uint8_t ship, uint8_t radar) {
    return (uint8_t)(radar + ((uint8_t)(ship - radar + RADAR_CELL / 2) & -RADAR_CELL));
}

static void mark(void) {
    entrance.x = cell_middle(sweep.ship_x, PIXEL(script.body->mover.x));
    entrance.y = cell_middle(sweep.ship_y, PIXEL(script.body->mover.y));
    spawn_at_entrance();
}

static void jump(void) {
    code = block + take_place();
}

static void count(void) {
    uint8_t *counter = &script.self->counts[*code++];
    *counter = *code++;
}

static void loop(void) {
    if (--script.self->counts[*code++]) {
        jump();
    } else {
        code += sizeof(stage_place);
    }
}

static void set_speed(void) {
    script.self->speed = *code++;
}

static void head(void) {
    aim_direction heading = take_sided();
    script.self->heading = mirrored ? (aim_direction)(heading + AIM_LEFT) : heading;
}

static void turn(void) {
    uint8_t amount = take_sided();
    script.self->heading += amount;
}

static void jitter(void) {
    uint8_t chance = random_byte();
    uint8_t most = *code++;
    script.self->heading += (uint8_t)((chance & (uint8_t)(most + most - 1)) - most);
}

static void set_method(void) {
    script.self->method = mirrored | *code++;
}

static void aim(void) {
    find_ship();
    script.self->heading = toward_request();
}

static void lead(void) {
    find_ship();
    aim_lead(&request, &player.mover);
    script.self->heading = toward_request();
}

static void home(void) {
    find_ship();
    aim_direction wanted = toward_request();
    script.self->heading = aim_turn(script.self->heading, wanted, *code++);
}

static void go(void) {
    static aim_velocity velocity;
    velocity = aim_polar(script.self->heading, script.self->speed);
    aim_set_velocity(&script.body->mover, velocity);
}

static void stop(void) {
    script.body->mover.vx = 0;
    script.body->mover.vy = 0;
}

static void set_frame(void) {
    script.body->traits.pattern = *code++;
}

static void face(void) {
    uint8_t quarter = FACING(script.self->heading);
    script.body->traits.pattern = *code++ + PATTERN(quarter);
}

static void begin_volley(void) {
    script.self->volley_beat = stage.beat;
    gun = GUN_UNREADY;
}

/* An explosion, or a thing that was never a target, keeps its role. */
static void set_role(void) {
    if (script.body->traits.flags & ACTOR_TARGET) {
        script.body->traits.role = *code;
    }
    code++;
}

static void play_sound(void) {
    sound_play_effect(*code++);
}

static void vanish(void) {
    script.body->traits.flags = 0;
}

/* X(op, function), priced in prices.def. script_run does END, WAIT and FIRE itself. */
#define OPS(X)                                                                                     \
    X(OP_JUMP, jump)                                                                               \
    X(OP_COUNT, count)                                                                             \
    X(OP_LOOP, loop)                                                                               \
    X(OP_SPEED, set_speed)                                                                         \
    X(OP_HEAD, head)                                                                               \
    X(OP_TURN, turn)                                                                               \
    X(OP_JITTER, jitter)                                                                           \
    X(OP_METHOD, set_method)                                                                       \
    X(OP_AIM, aim)                                                                                 \
    X(OP_LEAD, lead)                                                                               \
    X(OP_HOME, home)                                                                               \
    X(OP_GO, go)                                                                                   \
    X(OP_STOP, stop)                                                                               \
    X(OP_GLIDE, glide)                                                                             \
    X(OP_FRAME, set_frame)                                                                         \
    X(OP_FACE, face)                                                                               \
    X(OP_VOLLEY, begin_volley)                                                                     \
    X(OP_SHOOT, shoot)                                                                             \
    X(OP_SPAWN, spawn)                                                                             \
    X(OP_MARK, mark)                                                                               \
    X(OP_ROLE, set_role)                                                                           \
    X(OP_SOUND, play_sound)                                                                        \
    X(OP_VANISH, vanish)

#define OP_FUNCTION(op, function) [op] = (function),
#define OP_PRICE(op, function) [op] = PRICE_##op,
static void (*const functions[OP_TOTAL])(void) = {OPS(OP_FUNCTION)};
static const uint8_t prices[OP_TOTAL] = {OPS(OP_PRICE)};

static bool fire_if_there_is_time(void) {
    if (gun == GUN_UNREADY) {
        if (!budget_try_urgent(PRICE_FIRE_FIRST)) {
            return false;
        }
        ready_gun();
    } else if (!budget_try_urgent(PRICE_FIRE)) {
        return false;
    }
    fire();
    return true;
}

void script_run(void) {
    mirrored = script.self->method & SPAWN_MIRRORED;
    gun = GUN_UNREADY;
    block = stage_map();
    code = block + script.self->next;
    for (;;) {
        uint8_t op = *code;
        if (op == OP_FIRE) {
            if (!fire_if_there_is_time()) {
                break;
            }
        } else if (op > OP_WAIT) {
            if (!budget_try_urgent(prices[op])) {
                break;
            }
            code++;
            functions[op]();
        } else {
            *script.timer = op == OP_WAIT ? TIMER_DUE + code[1] : TIMER_OFF;
            code += 2;
            break;
        }
    }
    script.self->next = (stage_place)(code - block);
}
