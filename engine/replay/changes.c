#include "engine/replay/changes.h"

#include <string.h>

enum {
    RUN_HEAD_SIZE = 2, /* so a shorter gap is cheaper to copy than to skip */
    COMPARED_AT_ONCE = 64
};

static uint8_t *put_number(uint8_t *out, size_t number) {
    do {
        *out++ = (uint8_t)(number % NUMBER_MORE | (number >= NUMBER_MORE ? NUMBER_MORE : 0));
        number >>= NUMBER_BITS;
    } while (number);
    return out;
}

static size_t next_change(const uint8_t *before, const uint8_t *after, size_t at) {
    while (at + COMPARED_AT_ONCE <= FRAME_SIZE &&
           memcmp(before + at, after + at, COMPARED_AT_ONCE) == 0) {
        at += COMPARED_AT_ONCE;
    }
    while (at < FRAME_SIZE && before[at] == after[at]) {
        at++;
    }
    return at;
}

static size_t run_end(const uint8_t *before, const uint8_t *after, size_t start) {
    size_t end = start + 1;
    for (size_t at = end; at < FRAME_SIZE && at < end + RUN_HEAD_SIZE; at++) {
        if (before[at] != after[at]) {
            end = at + 1;
        }
    }
    return end;
}

size_t changes_write(track_frame *frame, const track_frame *next, uint8_t out[CHANGES_MOST_BYTES]) {
    uint8_t *before = (uint8_t *)frame;
    const uint8_t *after = (const uint8_t *)next;
    uint8_t *end = out;
    size_t done = 0;
    for (size_t start; (start = next_change(before, after, done)) < FRAME_SIZE;) {
        size_t length = run_end(before, after, start) - start;
        end = put_number(put_number(end, length), start - done);
        end = (uint8_t *)memcpy(end, after + start, length) + length;
        memcpy(before + start, after + start, length);
        done = start + length;
    }
    return (size_t)(put_number(end, 0) - out);
}
