#include "game/tools/waves/script.h"

#include "engine/core/hardware.h"
#include "game/tools/waves/enemy.h"

enum {
    WAIT_LIMIT = 3600,
    WAIT_STEP = 250, /* as much as a timer holds */
    SPEED_LIMIT = 6 * AIM_PIXEL,
    VOLLEY_LIMIT = 48,
    NESTING_LIMIT = 8,
    FOREVER = -1
};

typedef struct {
    guint start;
    int depth; /* of its counter, or FOREVER */
    bool waits;
} open_loop;

/* The code is kept apart until it ends, because the types that it spawns go before it. */
typedef struct {
    stage_builder *builder;
    GByteArray *code;
    GArray *jumps; /* where in the code a place within it is written */
    open_loop loops[NESTING_LIMIT];
    int open_loops;
    int counters;
    bool ended;
} script_text;

typedef bool statement_reader(script_text *script, uint8_t op);

static bool emit(script_text *script, uint8_t byte) {
    bytes_add(script->code, byte);
    return true;
}

static bool emit_number(script_text *script, const char *what, int min, int max) {
    uint8_t value = 0;
    return builder_byte(script->builder, what, min, max, &value) && emit(script, value);
}

static void emit_wait(script_text *script, int ticks) {
    for (; ticks > 0; ticks -= WAIT_STEP) {
        emit(script, OP_WAIT);
        emit(script, (uint8_t)MIN(ticks, WAIT_STEP));
        for (int i = 0; i < script->open_loops; i++) {
            script->loops[i].waits = true;
        }
    }
}

static bool read_wait(script_text *script, uint8_t op G_GNUC_UNUSED) {
    int ticks = 0;
    bool read = builder_number(script->builder, "ticks", 0, WAIT_LIMIT, &ticks);
    emit_wait(script, read ? ticks : 0);
    return read;
}

static bool read_loop(script_text *script, uint8_t op) {
    open_loop loop = {.depth = FOREVER};
    if (script->open_loops == NESTING_LIMIT ||
        (op == OP_COUNT && script->counters == SCRIPT_DEPTH)) {
        return builder_fail(script->builder, "too many loops within loops: repeat nests %d deep",
                            SCRIPT_DEPTH);
    }
    if (op == OP_COUNT) {
        loop.depth = script->counters++;
        if (!(emit(script, op) && emit(script, (uint8_t)loop.depth) &&
              emit_number(script, "times", 1, UINT8_MAX))) {
            return false;
        }
    }
    loop.start = script->code->len;
    script->loops[script->open_loops++] = loop;
    return true;
}

static bool read_end(script_text *script, uint8_t op) {
    if (!script->open_loops) {
        script->ended = true;
        return emit(script, op);
    }
    open_loop loop = script->loops[--script->open_loops];
    if (loop.depth != FOREVER) {
        script->counters--;
        emit(script, OP_LOOP);
        emit(script, (uint8_t)loop.depth);
    } else if (loop.waits) {
        emit(script, OP_JUMP);
    } else {
        return builder_fail(script->builder, "this forever has no wait or glide in it");
    }
    g_array_append_val(script->jumps, script->code->len);
    bytes_add_word(script->code, (uint16_t)loop.start);
    return true;
}

static bool read_speed(script_text *script, uint8_t op) {
    return emit(script, op) && emit_number(script, "speed", 0, SPEED_LIMIT);
}

static bool read_head(script_text *script, uint8_t op) {
    static const char *const compass[] = {"right", "down", "left", "up"};
    emit(script, op);
    for (size_t i = 0; i < G_N_ELEMENTS(compass); i++) {
        if (text_accept(script->builder->text, compass[i])) {
            return emit(script, (uint8_t)(i * AIM_DOWN));
        }
    }
    return emit_number(script, "direction", 0, UINT8_MAX);
}

static bool read_turn(script_text *script, uint8_t op) {
    return emit(script, op) && emit_number(script, "turn", op == OP_HOME ? 1 : -AIM_LEFT, AIM_LEFT);
}

static bool read_power_of_two(script_text *script, const char *what, int min, int max, int *value) {
    return builder_number(script->builder, what, min, max, value) &&
           ((*value & (*value - 1)) == 0 ||
            builder_fail(script->builder, "%s must be a power of two from %d to %d", what, min,
                         max));
}

static bool read_jitter(script_text *script, uint8_t op) {
    int most = 0;
    return read_power_of_two(script, "jitter", 1, AIM_LEFT, &most) && emit(script, op) &&
           emit(script, (uint8_t)most);
}

static bool read_method(script_text *script, uint8_t op) {
    uint8_t method = 0;
    return builder_method(script->builder, &method) && emit(script, op) && emit(script, method);
}

static bool read_glide(script_text *script, uint8_t op) {
    int ticks = 0;
    if (!(emit(script, op) && emit_number(script, "x", 8, 248) &&
          emit_number(script, "y", 8, 184) &&
          read_power_of_two(script, "ticks", 32, 256, &ticks))) {
        return false;
    }
    emit(script, (uint8_t)g_bit_nth_lsf((gulong)(256 / ticks), -1));
    emit_wait(script, ticks);
    return emit(script, OP_STOP);
}

static bool read_frame(script_text *script, uint8_t op) {
    const sprite_sheet *sheet = NULL;
    uint8_t pattern = 0;
    uint8_t frame = 0;
    if (!enemy_read_sprite(script->builder, &sheet, &pattern)) {
        return false;
    }
    if (op == OP_FACE && sheet->frames < 4) {
        return builder_fail(script->builder, "face needs four frames: right, down, left and up");
    }
    return (op == OP_FACE ||
            builder_byte(script->builder, "frame", 0, sheet->frames - 1, &frame)) &&
           emit(script, op) && emit(script, (uint8_t)(pattern + frame * SPRITE_PATTERN_STEP));
}

enum {
    VOLLEY_ONE,
    VOLLEY_SPREAD,
    VOLLEY_RING,
    VOLLEY_CURTAIN
};

static bool read_volley(script_text *script, uint8_t shape) {
    uint8_t count = 1;
    uint8_t gap = 0;
    if ((shape != VOLLEY_ONE &&
         !builder_byte(script->builder, "bullets", 0, VOLLEY_LIMIT, &count)) ||
        ((shape == VOLLEY_SPREAD || shape == VOLLEY_CURTAIN) &&
         !builder_byte(script->builder, "gap", 1, UINT8_MAX, &gap))) {
        return false;
    }
    emit(script, OP_VOLLEY);
    for (uint8_t i = 0; i < count; i++) {
        uint8_t offset =
            shape == VOLLEY_RING ? aim_ring(0, i, count) : aim_spread(0, i, count, gap);
        emit(script, OP_FIRE);
        emit(script, shape == VOLLEY_CURTAIN ? 0 : offset);
        emit(script, shape == VOLLEY_CURTAIN ? offset : 0);
    }
    return true;
}

static bool read_spawn(script_text *script, uint8_t op) {
    enemy_type type;
    if (!enemy_read_name(script->builder, &type) || !emit(script, op) ||
        (op == OP_SPAWN && !(emit_number(script, "dx", INT8_MIN, INT8_MAX) &&
                             emit_number(script, "dy", INT8_MIN, INT8_MAX)))) {
        return false;
    }
    bytes_add_word(script->code, enemy_add(script->builder, &type));
    return true;
}

static bool read_role(script_text *script, uint8_t role) {
    return emit(script, OP_ROLE) && emit(script, role);
}

static bool read_sound(script_text *script, uint8_t op) {
    asset_id effect = 0;
    return builder_asset(script->builder, "effect", &effect) && emit(script, op) &&
           emit(script, effect);
}

static bool read_vanish(script_text *script, uint8_t op) {
    return emit(script, op) && emit(script, OP_END);
}

static const struct {
    const char *word;
    statement_reader *read;
    uint8_t detail;
} statements[] = {
    {"wait", read_wait, OP_WAIT},
    {"repeat", read_loop, OP_COUNT},
    {"forever", read_loop, OP_JUMP},
    {"end", read_end, OP_END},
    {"speed", read_speed, OP_SPEED},
    {"head", read_head, OP_HEAD},
    {"turn", read_turn, OP_TURN},
    {"jitter", read_jitter, OP_JITTER},
    {"method", read_method, OP_METHOD},
    {"aim", emit, OP_AIM},
    {"lead", emit, OP_LEAD},
    {"home", read_turn, OP_HOME},
    {"go", emit, OP_GO},
    {"stop", emit, OP_STOP},
    {"glide", read_glide, OP_GLIDE},
    {"frame", read_frame, OP_FRAME},
    {"face", read_frame, OP_FACE},
    {"shoot", emit, OP_SHOOT},
    {"fire", read_volley, VOLLEY_ONE},
    {"spread", read_volley, VOLLEY_SPREAD},
    {"ring", read_volley, VOLLEY_RING},
    {"curtain", read_volley, VOLLEY_CURTAIN},
    {"spawn", read_spawn, OP_SPAWN},
    {"mark", read_spawn, OP_MARK},
    {"shield", read_role, ROLE_SHIELDED},
    {"unshield", read_role, ROLE_ENEMY},
    {"sound", read_sound, OP_SOUND},
    {"vanish", read_vanish, OP_VANISH},
};

static bool read_statement(script_text *script) {
    const char *words[G_N_ELEMENTS(statements) + 1] = {NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(statements); i++) {
        words[i] = statements[i].word;
    }
    uint8_t i = 0;
    return builder_keyword(script->builder, "statement", words, &i) &&
           statements[i].read(script, statements[i].detail) &&
           (script->code->len < HW_BANK_SIZE ||
            builder_fail(script->builder, "this script has outgrown a bank of 8 KB"));
}

static stage_place add_code(script_text *script) {
    stage_place start = builder_add(script->builder, script->code->data, script->code->len);
    for (guint i = 0; i < script->jumps->len; i++) {
        uint8_t *jump = script->builder->block->data + script->builder->block->len -
                        script->code->len + g_array_index(script->jumps, guint, i);
        int target = start + (jump[0] | jump[1] << 8);
        jump[0] = (uint8_t)target;
        jump[1] = (uint8_t)(target >> 8);
    }
    return start;
}

bool script_read(stage_builder *builder) {
    int first_line = text_line_number(builder->text);
    g_autofree char *name = builder_new_name(builder, "script", builder->scripts);
    g_autoptr(GByteArray) code = g_byte_array_new();
    g_autoptr(GArray) jumps = g_array_new(FALSE, FALSE, sizeof(guint));
    script_text script = {.builder = builder, .code = code, .jumps = jumps};
    if (!name) {
        return false;
    }
    while (!script.ended) {
        if (text_peek(builder->text)) {
            if (!read_statement(&script)) {
                return false;
            }
        } else if (!builder_next_line(builder)) {
            return text_fail_at(builder->text, first_line, builder->error,
                                "this script, or a loop in it, has no end");
        }
    }
    stage_place *place = g_new(stage_place, 1);
    *place = add_code(&script);
    g_hash_table_insert(builder->scripts, g_steal_pointer(&name), place);
    return true;
}
