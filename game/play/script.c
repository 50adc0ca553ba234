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
    RADAR_CELL = 16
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

static const uint8_t *block;
static const uint8_t *code;
static script_thread *self;
static actor *body;
static aim_request request;
static bool mirrored;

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
    bullets_method = run.aim ? run.aim - 1 : self->method & (uint8_t)~SPAWN_MIRRORED;
    request.method = bullets_method == AIM_ATAN2 ? AIM_RADAR_EXACT : bullets_method;
    request.speed = self->speed;
}

static void find_ship(void) {
    uint8_t y = PIXEL(body->mover.y);
    choose_method();
    request.dx = sweep.ship_x - PIXEL(body->mover.x);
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

static bool ready_muzzle(uint8_t dx) {
    muzzle.x = PIXEL(body->mover.x) + dx;
    muzzle.y = PIXEL(body->mover.y);
    return (uint8_t)(muzzle.y - GUNS_TOP) < GUNS_BOTTOM - GUNS_TOP && !player.bomb_ticks &&
           !player.wreck_ticks;
}

static void fire(void) {
    static aim_direction direction;
    direction = self->heading + take_sided();
    if (!ready_muzzle(take_sided())) {
        return;
    }
    choose_method();
    if (field.shown) {
        uint8_t late = stage.beat - self->volley_beat;
        muzzle.late = late < LATE_LIMIT ? late : LATE_LIMIT;
        field_add(aim_along(direction, &request));
    } else {
        bullets_add_sprite(aim_along(direction, &request));
    }
}

static void shoot(void) {
    if (!ready_muzzle(0)) {
        return;
    }
    find_ship();
    if (field.shown) {
        muzzle.late = 0;
        field_add(aim_at(&request));
    } else {
        bullets_add_sprite(aim_at(&request));
    }
    map_script_again();
}

static int16_t glide_velocity(uint8_t to, uint8_t from, uint8_t shift) {
    return (int16_t)(uint16_t)((uint16_t)(to - from) << shift);
}

static void glide(void) {
    uint8_t x = take_sided();
    uint8_t y = *code++;
    uint8_t shift = *code++;
    uint8_t from_y = PIXEL(body->mover.y);
    body->mover.vx = glide_velocity(x, PIXEL(body->mover.x), shift);
    body->mover.vy = from_y < ACTOR_ABOVE ? glide_velocity(y, from_y, shift)
                                          : glide_velocity(y - from_y, 0, shift);
}

static void spawn(void) {
    entrance.mirrored = self->method & SPAWN_MIRRORED;
    entrance.heading = self->heading;
    enemies_add(take_place());
}

/* The middle of the radar's cell that the ship is in, on one axis. */
static uint8_t cell_middle(uint8_t ship, uint8_t radar) {
    return (uint8_t)(radar + ((uint8_t)(ship - radar + RADAR_CELL / 2) & -RADAR_CELL));
}

static void loop(void) {
    uint8_t *count = &self->counts[*code++];
    stage_place start = take_place();
    if (--*count) {
        code = block + start;
    }
}

/* Every op that goes straight on to the next. */
static void step(uint8_t op) {
    switch (op) {
    case OP_JUMP:
        code = block + take_place();
        break;
    case OP_COUNT:
        self->counts[code[0]] = code[1];
        code += 2;
        break;
    case OP_LOOP:
        loop();
        break;
    case OP_SPEED:
        self->speed = *code++;
        break;
    case OP_HEAD:
        self->heading = (aim_direction)(take_sided() + (mirrored ? AIM_LEFT : 0));
        break;
    case OP_TURN:
        self->heading += take_sided();
        break;
    case OP_JITTER:
        self->heading += (uint8_t)((random_byte() & (2 * *code - 1)) - *code);
        code++;
        break;
    case OP_METHOD:
        self->method = (self->method & SPAWN_MIRRORED) | *code++;
        break;
    case OP_AIM:
        find_ship();
        self->heading = toward_request();
        break;
    case OP_LEAD:
        find_ship();
        aim_lead(&request, &player.mover);
        self->heading = toward_request();
        break;
    case OP_HOME:
        find_ship();
        op = *code++;
        self->heading = aim_turn(self->heading, toward_request(), op);
        break;
    case OP_GO:
        aim_set_velocity(&body->mover, aim_polar(self->heading, self->speed));
        break;
    case OP_STOP:
        aim_set_velocity(&body->mover, 0);
        break;
    case OP_GLIDE:
        glide();
        break;
    case OP_FRAME:
        body->traits.pattern = *code++;
        break;
    case OP_FACE:
        body->traits.pattern = *code++ + PATTERN((uint8_t)(self->heading + AIM_DOWN / 2) >> 6);
        break;
    case OP_VOLLEY:
        self->volley_beat = stage.beat;
        break;
    case OP_FIRE:
        fire();
        break;
    case OP_SHOOT:
        shoot();
        break;
    case OP_SPAWN:
        entrance.x = PIXEL(body->mover.x) + take_sided();
        entrance.y = PIXEL(body->mover.y) + *code++;
        spawn();
        break;
    case OP_MARK:
        entrance.x = cell_middle(sweep.ship_x, PIXEL(body->mover.x));
        entrance.y = cell_middle(sweep.ship_y, PIXEL(body->mover.y));
        spawn();
        break;
    case OP_ROLE:
        body->traits.role = *code++;
        break;
    case OP_SOUND:
        sound_play_effect(*code++);
        break;
    default:
        body->traits.flags = 0;
        break;
    }
}

bool script_run(uint8_t thread, actor *owner) {
    static uint8_t *timer;
    body = owner;
    self = &enemies.threads[thread];
    timer = &enemies.timers[thread];
    mirrored = self->method & SPAWN_MIRRORED;
    block = stage_map();
    code = block + self->next;
    for (;;) {
        uint8_t op = *code;
        uint8_t cost = efforts[op];
        if (!effort_spend(cost)) {
            self->next = (stage_place)(code - block);
            return false;
        }
        code++;
        if (op == OP_END) {
            *timer = TIMER_OFF;
            return true;
        }
        if (op == OP_WAIT) {
            *timer = TIMER_DUE + *code++;
            self->next = (stage_place)(code - block);
            return true;
        }
        step(op);
    }
}
