#include "engine/tools/assets/scenery/plans.h"

enum {
    REMEMBERED = 32
};

typedef struct {
    GBytes *question; /* the picture and the route */
    map_plan *plan;
} memory;

static memory memories[REMEMBERED]; /* the latest first */
G_LOCK_DEFINE_STATIC(memories);

static void clear_plan(void *pointer) {
    map_plan *plan = pointer;
    g_clear_pointer(&plan->uploads, g_array_unref);
    g_clear_pointer(&plan->slots, slots_free);
    strips_free(plan->strips);
}

void plans_release(map_plan *plan) {
    g_atomic_rc_box_release_full(plan, clear_plan);
}

static GBytes *question_of(const image *picture, const route *way) {
    GByteArray *bytes = g_byte_array_new();
    g_byte_array_append(bytes, (const guint8 *)picture,
                        (guint)sizeof *picture + (guint)(picture->width * picture->height));
    for (const route_picture *step = way->pictures; step <= route_end(way); step++) {
        const route_leg *leg = &step->leg;
        const int facts[] = {step->line,  step->tick,      leg->line, leg->halt_ticks,
                             leg->stride, leg->rest_ticks, leg->stops};
        g_byte_array_append(bytes, (const guint8 *)facts, sizeof facts);
    }
    return g_byte_array_free_to_bytes(bytes);
}

static map_plan *make_plan(const image *picture, const route *way) {
    map_plan *plan = g_atomic_rc_box_new0(map_plan);
    plan->strips = strips_cut(picture);
    plan->slots = slots_plan(plan->strips, way, &plan->stuck_strip);
    if (plan->slots) {
        plan->uploads = uploads_schedule(plan->strips, plan->slots, way, &plan->stuck_strip);
    }
    return plan;
}

map_plan *plans_get(const image *picture, const route *way) {
    g_autoptr(GBytes) question = question_of(picture, way);
    G_LOCK(memories);
    int place = 0;
    while (place < REMEMBERED - 1 && memories[place].question &&
           !g_bytes_equal(memories[place].question, question)) {
        place++;
    }
    memory found = memories[place];
    if (!found.question || !g_bytes_equal(found.question, question)) {
        g_clear_pointer(&found.question, g_bytes_unref);
        g_clear_pointer(&found.plan, plans_release);
        found = (memory){g_bytes_ref(question), make_plan(picture, way)};
    }
    for (; place > 0; place--) {
        memories[place] = memories[place - 1];
    }
    memories[0] = found;
    map_plan *plan = g_atomic_rc_box_acquire(found.plan);
    G_UNLOCK(memories);
    return plan;
}
