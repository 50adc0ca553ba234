#include "game/play/script.h"

#include "engine/core/hardware.h"
#include "engine/core/random.h"
#include "engine/core/sound.h"
#include "game/play/bullets.h"
#include "game/play/effort.h"
#include "game/play/enemies.h"
#include "game/play/kernels/field_step.h"
#include "game/play/kit.h"
#include "game/play/player.h"
#include "game/play/stage.h"
#include "game/run.h"

enum {
    LATE_LIMIT = 7,
    GUNS_TOP = 10, /* an enemy holds its fire until it can be seen */
    GUNS_BOTTOM = 184,
    RADAR_CELL = 16,

    READY_EFFORT = EFFORT(700),
    SPRITE_BULLET_EFFORT = EFFORT(1300)
};

/* A volley's bullets share the work of making the gun ready. */
enum {
    GUN_UNREADY,
    GUN_READY,
    GUN_HELD
};

static const uint8_t efforts[OP_TOTAL] = {
    [OP_END] = EFFORT(200),    [OP_WAIT] = EFFORT(250),   [OP_JUMP] = EFFORT(300),
    [OP_COUNT] = EFFORT(350),  [OP_LOOP] = EFFORT(450),   [OP_SPEED] = EFFORT(300),
    [OP_HEAD] = EFFORT(350),   [OP_TURN] = EFFORT(400),   [OP_JITTER] = EFFORT(700),
    [OP_METHOD] = EFFORT(350), [OP_AIM] = EFFORT(1900),   [OP_LEAD] = EFFORT(4800),
    [OP_HOME] = EFFORT(2200),  [OP_GO] = EFFORT(1100),    [OP_STOP] = EFFORT(400),
    [OP_GLIDE] = EFFORT(1500), [OP_FRAME] = EFFORT(350),  [OP_FACE] = EFFORT(450),
    [OP_VOLLEY] = EFFORT(300), [OP_FIRE] = EFFORT(2200),  [OP_SHOOT] = EFFORT(4000),
    [OP_SPAWN] = EFFORT(3500), [OP_MARK] = EFFORT(3800),  [OP_ROLE] = EFFORT(300),
    [OP_SOUND] = EFFORT(400),  [OP_VANISH] = EFFORT(300),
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
    stage_place place = (stage_place)(code[0] | (uint16_t)code[1] << 8);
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
    bullets_method = run.aim ? run.aim - 1 : script.self->method & (uint8_t)~SPAWN_MIRRORED;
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
    effort_charge(READY_EFFORT);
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
    static uint8_t turn;
    if (gun == GUN_UNREADY) {
        ready_gun();
    }
    turn = code[0];
    muzzle.x = code[1];
    code += 2;
    if (gun == GUN_HELD) {
        return;
    }
    if (mirrored) {
        turn = (uint8_t)-turn;
        muzzle.x = (uint8_t)-muzzle.x;
    }
    muzzle.x += PIXEL(script.body->mover.x);
    turn += script.self->heading;
    if (field.shown) {
        field_add(aim_along(turn, &request));
    } else {
        effort_charge(SPRITE_BULLET_EFFORT);
        bullets_add_sprite(aim_along(turn, &request));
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
            effort_charge(SPRITE_BULLET_EFFORT);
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

static void spawn(void) {
    entrance.mirrored = script.self->method & SPAWN_MIRRORED;
    entrance.heading = script.self->heading;
    enemies_add(take_place());
}

/* The middle of the radar's cell that the ship is in, on one axis. */
static uint8_t cell_middle(uint8_t ship, uint8_t radar) {
    return (uint8_t)(radar + ((uint8_t)(ship - radar + RADAR_CELL / 2) & -RADAR_CELL));
}

static void loop(void) {
    uint8_t *count = &script.self->counts[*code++];
    stage_place start = take_place();
    if (--*count) {
        code = block + start;
    }
}

/* Every op that goes straight on to the next, but FIRE. */
static void step(uint8_t op) {
    switch (op) {
    case OP_JUMP:
        code = block + take_place();
        break;
    case OP_COUNT:
        script.self->counts[code[0]] = code[1];
        code += 2;
        break;
    case OP_LOOP:
        loop();
        break;
    case OP_SPEED:
        script.self->speed = *code++;
        break;
    case OP_HEAD:
        script.self->heading = (aim_direction)(take_sided() + (mirrored ? AIM_LEFT : 0));
        break;
    case OP_TURN:
        script.self->heading += take_sided();
        break;
    case OP_JITTER:
        script.self->heading += (uint8_t)((random_byte() & (2 * *code - 1)) - *code);
        code++;
        break;
    case OP_METHOD:
        script.self->method = (script.self->method & SPAWN_MIRRORED) | *code++;
        break;
    case OP_AIM:
        find_ship();
        script.self->heading = toward_request();
        break;
    case OP_LEAD:
        find_ship();
        aim_lead(&request, &player.mover);
        script.self->heading = toward_request();
        break;
    case OP_HOME:
        find_ship();
        op = *code++;
        script.self->heading = aim_turn(script.self->heading, toward_request(), op);
        break;
    case OP_GO:
        aim_set_velocity(&script.body->mover, aim_polar(script.self->heading, script.self->speed));
        break;
    case OP_STOP:
        aim_set_velocity(&script.body->mover, 0);
        break;
    case OP_GLIDE:
        glide();
        break;
    case OP_FRAME:
        script.body->traits.pattern = *code++;
        break;
    case OP_FACE:
        script.body->traits.pattern = *code++ + PATTERN((uint8_t)(script.self->heading + AIM_DOWN / 2) >> 6);
        break;
    case OP_VOLLEY:
        script.self->volley_beat = stage.beat;
        gun = GUN_UNREADY;
        break;
    case OP_SHOOT:
        shoot();
        break;
    case OP_SPAWN:
        entrance.x = PIXEL(script.body->mover.x) + take_sided();
        entrance.y = PIXEL(script.body->mover.y) + *code++;
        spawn();
        break;
    case OP_MARK:
        entrance.x = cell_middle(sweep.ship_x, PIXEL(script.body->mover.x));
        entrance.y = cell_middle(sweep.ship_y, PIXEL(script.body->mover.y));
        spawn();
        break;
    case OP_ROLE:
        script.body->traits.role = *code++;
        break;
    case OP_SOUND:
        sound_play_effect(*code++);
        break;
    default:
        script.body->traits.flags = 0;
        break;
    }
}

void script_run(void) {
    static uint8_t op;
    mirrored = script.self->method & SPAWN_MIRRORED;
    gun = GUN_UNREADY;
    block = stage_map();
    code = block + script.self->next;
    for (;;) {
        op = *code;
        uint8_t cost = efforts[op];
        if (!effort_insist(cost)) {
            break;
        }
        code++;
        if (op == OP_FIRE) {
            fire();
        } else if (op > OP_WAIT) {
            step(op);
        } else {
            *script.timer = op == OP_WAIT ? TIMER_DUE + *code++ : TIMER_OFF;
            break;
        }
    }
    script.self->next = (stage_place)(code - block);
}
