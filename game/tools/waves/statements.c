#include "game/tools/waves/statements.h"

#include "engine/core/field/laser.h"
#include "game/tools/waves/enemy.h"
#include "game/tools/waves/sheet_sets.h"

enum {
    WAIT_LIMIT = 3600,
    VOLLEY_LIMIT = 48,
    LASER_TICKS_LIMIT = 250,
    FACINGS = 4,
    FULL_TURN = 256,
    TURN_LIMIT = 16 * FULL_TURN,
    ORBIT_TICKS_LIMIT = UINT8_MAX * STEER_TICKS,
    ORBIT_RATE_LIMIT = 8, /* directions a tick */
    PLACE_MARGIN = 8,
    PLACE_RIGHT = 248,
    PLACE_BOTTOM = 184
};

static int divide_rounding(int dividend, int divisor) {
    return (dividend + (dividend < 0 ? -divisor : divisor) / 2) / divisor;
}

static bool read_plain(script_code *code, uint8_t op) {
    return code_action(code, op, NULL, 0);
}

/* An enemy does these itself, and a volley has each of its bullets do them. */
static bool read_go(script_code *code, uint8_t op) {
    return read_plain(code, code->runner != RUN_BY_VOLLEY ? op
                            : op == OP_GO                 ? OP_ALL_GO
                                                          : OP_ALL_STOP);
}

static bool read_aim(script_code *code, uint8_t op) {
    return code->runner == RUN_BY_VOLLEY ? code_action(code, OP_ALL_AIM, &(uint8_t){0}, 1)
                                         : read_plain(code, op);
}

static bool read_wait(script_code *code, uint8_t op G_GNUC_UNUSED) {
    int ticks = 0;
    return builder_number(code->builder, "ticks", 0, WAIT_LIMIT, &ticks) && code_wait(code, ticks);
}

static bool read_speed(script_code *code, uint8_t op) {
    uint8_t speed = 0;
    return builder_byte(code->builder, "speed", 0, SCRIPT_SPEED_LIMIT, &speed) &&
           code_step(code, op, speed);
}

static bool read_faster(script_code *code, uint8_t slows) {
    int step = 0;
    return builder_number(code->builder, "step", -SCRIPT_SPEED_LIMIT, SCRIPT_SPEED_LIMIT, &step) &&
           code_step(code, OP_FASTER, (uint8_t)(slows ? -step : step));
}

/* Directions wrap, so that a sum need not mind the turn's end. */
static bool read_direction(script_code *code, uint8_t op) {
    uint8_t direction = 0;
    return builder_byte(code->builder, op == OP_HEAD ? "direction" : "turn", -TURN_LIMIT,
                        TURN_LIMIT, &direction) &&
           code_step(code, op, direction);
}

static bool read_home(script_code *code, uint8_t op) {
    uint8_t most = 0;
    return builder_byte(code->builder, "turn", 1, AIM_LEFT, &most) &&
           code_action(code, code->runner == RUN_BY_VOLLEY ? OP_ALL_AIM : op, &most, 1);
}

static bool read_power_of_two(script_code *code, const char *what, int min, int max, int *value) {
    return builder_number(code->builder, what, min, max, value) &&
           ((*value & (*value - 1)) == 0 ||
            builder_fail(code->builder, "%s must be a power of two from %d to %d", what, min, max));
}

static bool read_jitter(script_code *code, uint8_t op) {
    int most = 0;
    return read_power_of_two(code, "jitter", 1, AIM_LEFT, &most) &&
           code_action(code, op, &(uint8_t){(uint8_t)most}, 1);
}

static bool read_method(script_code *code, uint8_t op) {
    uint8_t method = 0;
    return builder_method(code->builder, &method) && code_step(code, op, method);
}

static bool read_look(script_code *code, uint8_t op) {
    static const char *const looks[] = {"auto", "sprite", "first", "second", NULL};
    uint8_t look = 0;
    return builder_choice(code->builder, "look", looks, &look) && code_step(code, op, look);
}

static bool read_reflection(script_code *code, uint8_t side) {
    return code_step(code, OP_REFLECT, side);
}

static bool read_place(script_code *code, uint8_t *x, uint8_t *y) {
    return builder_byte(code->builder, "x", PLACE_MARGIN, PLACE_RIGHT, x) &&
           builder_byte(code->builder, "y", PLACE_MARGIN, PLACE_BOTTOM, y);
}

static pace_operands pace_of(int ticks, int speed_limit) {
    return (pace_operands){.shift = (uint8_t)g_bit_nth_lsf((gulong)(256 / ticks), -1),
                           .reach = (uint8_t)MIN(ticks * speed_limit / AIM_PIXEL, UINT8_MAX)};
}

static bool read_glide(script_code *code, uint8_t op) {
    glide_operands glide = {0};
    int ticks = 0;
    if (!read_place(code, &glide.x, &glide.y) ||
        !read_power_of_two(code, "ticks", 32, 256, &ticks)) {
        return false;
    }
    glide.pace = pace_of(ticks, SCRIPT_SPEED_LIMIT);
    return code_action(code, op, &glide, sizeof glide) && code_wait(code, ticks) &&
           read_plain(code, OP_STOP);
}

static bool read_centre(script_code *code, orbit_operands *orbit) {
    text_reader *text = code->builder->text;
    if (text_accept(text, "at")) {
        orbit->centre = CENTRE_PLACE;
        return read_place(code, &orbit->x, &orbit->y);
    }
    const scope *where = code->builder->scope;
    const char *word = scope_resolve(&where, text_peek(text));
    int index = 0;
    if (text_parse_keyword(word, "centre", (const char *[]){"ship", "boss", NULL}, &index, NULL)) {
        orbit->centre = index ? CENTRE_BOSS : CENTRE_SHIP;
        return text_word(text);
    }
    orbit->centre = CENTRE_ENEMY;
    return enemy_read_kind(code->builder, &orbit->kind);
}

static bool read_orbit(script_code *code, uint8_t op) {
    stage_builder *builder = code->builder;
    orbit_operands orbit = {.pace = pace_of(STEER_TICKS, STEER_SPEED_LIMIT)};
    int turn = 0;
    int ticks = 0;
    if (!read_centre(code, &orbit) ||
        !builder_byte(builder, "radius", 0, ORBIT_RADIUS_LIMIT, &orbit.radius_x)) {
        return false;
    }
    orbit.radius_y = orbit.radius_x;
    if ((text_accept(builder->text, "by") &&
         !builder_byte(builder, "radius", 0, ORBIT_RADIUS_LIMIT, &orbit.radius_y)) ||
        !builder_number(builder, "turn", -TURN_LIMIT, TURN_LIMIT, &turn) ||
        !builder_number(builder, "ticks", STEER_TICKS, ORBIT_TICKS_LIMIT, &ticks)) {
        return false;
    }
    if (ticks % STEER_TICKS || ABS(turn) > ORBIT_RATE_LIMIT * ticks) {
        return builder_fail(builder,
                            "an orbit lasts a multiple of %d ticks, and turns at most %d a tick",
                            STEER_TICKS, ORBIT_RATE_LIMIT);
    }
    orbit.rate = (int16_t)(divide_rounding(turn * 256, ticks));
    guint start = 0;
    bool fits = code_begin_count(code, (uint8_t)(ticks / STEER_TICKS), &start);
    code_action(code, op, &orbit, sizeof orbit);
    code_wait(code, STEER_TICKS);
    code_end_count(code, start);
    return fits && read_plain(code, OP_STOP);
}

static bool read_follow(script_code *code, uint8_t op) {
    follow_operands follow = {0};
    int lag = 0;
    if (!enemy_read_kind(code->builder, &follow.head) ||
        !read_power_of_two(code, "lag", STEER_TICKS, 4 * STEER_TICKS, &lag)) {
        return false;
    }
    follow.pace = pace_of(lag, STEER_SPEED_LIMIT);
    guint start = code_here(code);
    code_wait(code, STEER_TICKS);
    code_action(code, op, &follow, sizeof follow);
    code_step(code, OP_BRANCH, THREAD_TRUE);
    code_distance_back(code, start);
    return true;
}

/* Too few frames may be the fault of the line or of the picture, so the message names both. */
static bool read_frame(script_code *code, uint8_t op) {
    stage_builder *builder = code->builder;
    asset_id id = 0;
    uint8_t pattern = 0;
    uint8_t frame = 0;
    if (!sheet_sets_read_sprite(builder, &id, &pattern) ||
        (op == OP_FRAME && !builder_byte(builder, "frame", 0, SPRITE_SLOTS - 1, &frame))) {
        return false;
    }
    int frames = ((const sprite_sheet *)builder_asset_bytes(builder, id))->frames;
    int needed = op == OP_FACE ? FACINGS : frame + 1;
    if (frames < needed) {
        return builder_fail(builder, "%s needs %d frames, and %s has %d",
                            op == OP_FACE ? "facing right, down, left and up"
                                          : "this frame number, counted from 0,",
                            needed, pack_path(builder->pack, id), frames);
    }
    pattern = (uint8_t)(pattern + frame * SPRITE_PATTERN_STEP);
    return code_action(code, op, &pattern, 1);
}

enum {
    SHAPE_ONE,
    SHAPE_SPREAD,
    SHAPE_RING,
    SHAPE_CURTAIN
};

static bool read_muzzle(script_code *code, muzzle_operands *muzzle) {
    if (code->runner == RUN_BY_VOLLEY) {
        return builder_fail(code->builder,
                            "bullets run this script, and only an enemy can fire 'from' a place");
    }
    return builder_byte(code->builder, "dx", -UINT8_MAX, UINT8_MAX, &muzzle->dx) &&
           builder_byte(code->builder, "dy", -UINT8_MAX, UINT8_MAX, &muzzle->dy);
}

static bool read_volley(script_code *code, uint8_t shape) {
    stage_builder *builder = code->builder;
    volley_operands volley = {.count = 1};
    uint8_t gap = 0;
    if ((shape != SHAPE_ONE && !builder_byte(builder, "bullets", 0, VOLLEY_LIMIT, &volley.count)) ||
        ((shape == SHAPE_SPREAD || shape == SHAPE_CURTAIN) &&
         !builder_byte(builder, "gap", 1, UINT8_MAX, &gap))) {
        return false;
    }
    if (text_accept(builder->text, "from") && !read_muzzle(code, &volley.muzzle)) {
        return false;
    }
    if (text_accept(builder->text, "with")) {
        if (code->runner == RUN_BY_VOLLEY) {
            return builder_fail(builder, "bullets run this script, and the pieces that they split "
                                         "into go on with it: leave out the word 'with'");
        }
        if (!builder->read_script(builder, RUN_BY_VOLLEY, &volley.script)) {
            return false;
        }
    }
    if (!volley.count) {
        return true;
    }
    if (shape == SHAPE_RING) {
        volley.spacing = (uint16_t)divide_rounding(FULL_TURN * 256, volley.count);
    } else if (shape == SHAPE_SPREAD) {
        volley.turn = aim_spread(0, 0, volley.count, gap);
        volley.spacing = (uint16_t)(gap * 256);
    } else if (shape == SHAPE_CURTAIN) {
        volley.muzzle.dx = aim_spread(volley.muzzle.dx, 0, volley.count, gap);
        volley.step_x = gap;
    }
    return code_action(code, code->runner == RUN_BY_VOLLEY ? OP_ALL_SPLIT : OP_VOLLEY, &volley,
                       sizeof volley);
}

static bool read_laser(script_code *code, uint8_t op) {
    stage_builder *builder = code->builder;
    laser_operands beam = {0};
    if (!builder_byte(builder, "warning", LASER_LEAST_WARNING, LASER_TICKS_LIMIT,
                      &beam.warning_ticks) ||
        !builder_byte(builder, "ticks", FIELD_PICTURE_TICKS, LASER_TICKS_LIMIT, &beam.ticks)) {
        return false;
    }
    int most = beam.ticks * LASER_SWEEP_LIMIT / LASER_SWEEP_STEPS;
    for (int turn = 0;;) {
        if (text_accept(builder->text, "wide")) {
            beam.wide = true;
        } else if (text_accept(builder->text, "from")) {
            if (!read_muzzle(code, &beam.muzzle)) {
                return false;
            }
        } else if (!text_accept(builder->text, "sweep")) {
            return code_action(code, op, &beam, sizeof beam);
        } else if (builder_number(builder, "this laser's sweep", -most, most, &turn)) {
            beam.sweep = (int8_t)divide_rounding(turn * LASER_SWEEP_STEPS, beam.ticks);
        } else {
            return false;
        }
    }
}

static bool read_spawn(script_code *code, uint8_t op) {
    stage_builder *builder = code->builder;
    spawn_operands spawn = {0};
    enemy_type type;
    if (!enemy_read_name(builder, &type) ||
        (op == OP_SPAWN && !(builder_byte(builder, "dx", INT8_MIN, INT8_MAX, &spawn.dx) &&
                             builder_byte(builder, "dy", INT8_MIN, INT8_MAX, &spawn.dy)))) {
        return false;
    }
    spawn.type = enemy_add(builder, &type);
    return code_action(code, op, &spawn, sizeof spawn);
}

static bool read_role(script_code *code, uint8_t role) {
    return code_action(code, OP_ROLE, &role, 1);
}

static bool read_sound(script_code *code, uint8_t op) {
    asset_id effect = 0;
    return builder_asset(code->builder, "effect", &effect) && code_action(code, op, &effect, 1);
}

static bool read_vanish(script_code *code, uint8_t op) {
    if (code->runner == RUN_BY_VOLLEY) {
        code_action(code, OP_ALL_SPLIT, &(volley_operands){0}, sizeof(volley_operands));
    } else {
        read_plain(code, op);
    }
    bytes_add(code->bytes, OP_END);
    return true;
}

const statement statements[] = {
    {"wait", read_wait, OP_WAIT, RUN_BY_EITHER},
    {"speed", read_speed, OP_SPEED, RUN_BY_EITHER},
    {"faster", read_faster, false, RUN_BY_EITHER},
    {"slower", read_faster, true, RUN_BY_EITHER},
    {"head", read_direction, OP_HEAD, RUN_BY_EITHER},
    {"turn", read_direction, OP_TURN, RUN_BY_EITHER},
    {"jitter", read_jitter, OP_JITTER, RUN_BY_EITHER},
    {"method", read_method, OP_METHOD, RUN_BY_EITHER},
    {"mirror", read_reflection, THREAD_MIRRORED, RUN_BY_EITHER},
    {"flip", read_reflection, THREAD_FLIPPED, RUN_BY_EITHER},
    {"aim", read_aim, OP_AIM, RUN_BY_EITHER},
    {"lead", read_plain, OP_LEAD, RUN_BY_ENEMY},
    {"home", read_home, OP_HOME, RUN_BY_EITHER},
    {"go", read_go, OP_GO, RUN_BY_EITHER},
    {"stop", read_go, OP_STOP, RUN_BY_EITHER},
    {"glide", read_glide, OP_GLIDE, RUN_BY_ENEMY},
    {"orbit", read_orbit, OP_ORBIT, RUN_BY_ENEMY},
    {"follow", read_follow, OP_FOLLOW, RUN_BY_ENEMY},
    {"frame", read_frame, OP_FRAME, RUN_BY_ENEMY},
    {"face", read_frame, OP_FACE, RUN_BY_ENEMY},
    {"look", read_look, OP_LOOK, RUN_BY_EITHER},
    {"shoot", read_plain, OP_SHOOT, RUN_BY_ENEMY},
    {"fire", read_volley, SHAPE_ONE, RUN_BY_EITHER},
    {"spread", read_volley, SHAPE_SPREAD, RUN_BY_EITHER},
    {"ring", read_volley, SHAPE_RING, RUN_BY_EITHER},
    {"curtain", read_volley, SHAPE_CURTAIN, RUN_BY_ENEMY},
    {"laser", read_laser, OP_LASER, RUN_BY_ENEMY},
    {"spawn", read_spawn, OP_SPAWN, RUN_BY_ENEMY},
    {"mark", read_spawn, OP_MARK, RUN_BY_ENEMY},
    {"shield", read_role, ROLE_SHIELDED, RUN_BY_ENEMY},
    {"unshield", read_role, ROLE_ENEMY, RUN_BY_ENEMY},
    {"sound", read_sound, OP_SOUND, RUN_BY_EITHER},
    {"vanish", read_vanish, OP_VANISH, RUN_BY_EITHER},
    {NULL, NULL, 0, 0},
};
