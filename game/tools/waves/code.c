#include "game/tools/waves/code.h"

enum {
    LONGEST_WAIT = 250 /* that a timer holds */
};

bool code_step(script_code *code, uint8_t op, uint8_t value) {
    bytes_add(code->bytes, op);
    bytes_add(code->bytes, value);
    return true;
}

bool code_action(script_code *code, uint8_t op, const void *operands, uint8_t size) {
    code_step(code, op, size);
    g_byte_array_append(code->bytes, operands, size);
    return true;
}

bool code_wait(script_code *code, int ticks) {
    for (; ticks > 0; ticks -= LONGEST_WAIT) {
        code_step(code, OP_WAIT, (uint8_t)MIN(ticks, LONGEST_WAIT));
        code->has_waited = true;
    }
    return true;
}

guint code_here(const script_code *code) {
    return code->bytes->len;
}

void code_distance_back(script_code *code, guint target) {
    bytes_add_word(code->bytes, (uint16_t)(target - code_here(code) - sizeof(int16_t)));
}

guint code_distance_ahead(script_code *code) {
    bytes_add_word(code->bytes, 0);
    return code_here(code);
}

void code_land(script_code *code, guint jump) {
    guint distance = code_here(code) - jump;
    code->bytes->data[jump - 2] = (uint8_t)distance;
    code->bytes->data[jump - 1] = (uint8_t)(distance >> 8);
}

bool code_begin_count(script_code *code, uint8_t times, guint *start) {
    code_step(code, OP_COUNT, (uint8_t)code->counters++);
    bytes_add(code->bytes, times);
    *start = code_here(code);
    return code->counters <= SCRIPT_DEPTH ||
           builder_fail(code->builder, "too many loops within loops: repeat and orbit nest %d deep",
                        SCRIPT_DEPTH);
}

void code_end_count(script_code *code, guint start) {
    code_step(code, OP_LOOP, (uint8_t)--code->counters);
    code_distance_back(code, start);
}
