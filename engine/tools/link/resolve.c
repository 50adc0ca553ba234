#include "engine/tools/link/link.h"

/* The assembler defines this in every file. */
#define ABSOLUTE_AREA_SYMBOL ".__.ABS."

static bool defines(const symbol *label) {
    return label->owner && !g_str_equal(label->name, ABSOLUTE_AREA_SYMBOL);
}

static bool define_symbols(program *linked, const object *file, GError **error) {
    for (guint i = 0; i < file->symbols->len; i++) {
        symbol *label = file->symbols->pdata[i];
        if (!defines(label)) {
            continue;
        }
        const symbol *earlier = g_hash_table_lookup(linked->symbols, label->name);
        if (earlier) {
            return link_fail(error, "%s: %s is also defined by %s", file->name,
                             symbol_c_name(label),
                             earlier->owner ? earlier->owner->name : "the linker");
        }
        g_hash_table_insert(linked->symbols, label->name, label);
    }
    return true;
}

/* Moves the member that defines `name`, if there is one, from the library to the program. */
static object *take_member(program *linked, const char *name) {
    for (guint i = 0; i < linked->library->len; i++) {
        object *member = linked->library->pdata[i];
        for (guint j = 0; j < member->symbols->len; j++) {
            const symbol *label = member->symbols->pdata[j];
            if (defines(label) && g_str_equal(label->name, name)) {
                g_ptr_array_add(linked->objects, g_ptr_array_steal_index(linked->library, i));
                return member;
            }
        }
    }
    return NULL;
}

static bool bind_references(program *linked, const object *file, GError **error) {
    for (guint i = 0; i < file->patches->len; i++) {
        patch *place = &g_array_index(file->patches, patch, i);
        if (!place->symbol) {
            continue;
        }
        const char *name = place->symbol->name;
        if (!g_hash_table_contains(linked->symbols, name)) {
            object *member = take_member(linked, name);
            if (!member) {
                return link_fail(error, "%s: nothing defines %s", file->name,
                                 symbol_c_name(place->symbol));
            }
            member->bank = file->bank;
            if (!define_symbols(linked, member, error)) {
                return false;
            }
        }
        place->symbol = g_hash_table_lookup(linked->symbols, name);
    }
    return true;
}

static bool crosses_banks(const object *file, const patch *place) {
    int bank = place->symbol ? symbol_bank(place->symbol) : FIXED;
    return bank != FIXED && bank != file->bank;
}

/* A library member lives with its users while they share a bank, and otherwise in the fixed area:
 * the compiler's helpers have conventions of their own, and are too small to be worth a thunk.
 * Returns whether any moved. */
static bool move_shared_members(program *linked, guint first_member) {
    bool moved = false;
    for (guint i = 0; i < linked->objects->len; i++) {
        const object *file = linked->objects->pdata[i];
        for (guint j = 0; j < file->patches->len; j++) {
            const patch *place = &g_array_index(file->patches, patch, j);
            guint index = 0;
            if (crosses_banks(file, place) &&
                g_ptr_array_find(linked->objects, place->symbol->owner, &index) &&
                index >= first_member) {
                place->symbol->owner->bank = FIXED;
                moved = true;
            }
        }
    }
    return moved;
}

static bool route_through_thunks(program *linked, const object *file, GError **error) {
    for (guint i = 0; i < file->patches->len; i++) {
        patch *place = &g_array_index(file->patches, patch, i);
        if (!crosses_banks(file, place)) {
            continue;
        }
        symbol *target = place->symbol;
        if (!target->is_function || place->addend != 0) {
            return link_fail(error,
                             "%s: cannot read %s, which %s keeps in bank %d; give both files one "
                             "bank, or move the data to the fixed area",
                             file->name, symbol_c_name(target), target->owner->name,
                             target->owner->bank);
        }
        place->through_thunk = true;
        if (!g_ptr_array_find(linked->thunked, target, NULL)) {
            g_ptr_array_add(linked->thunked, target);
        }
    }
    return true;
}

typedef bool object_step(program *linked, const object *file, GError **error);

/* Includes the objects that the step itself adds. */
static bool for_each_object(program *linked, object_step *step, GError **error) {
    for (guint i = 0; i < linked->objects->len; i++) {
        if (!step(linked, linked->objects->pdata[i], error)) {
            return false;
        }
    }
    return true;
}

bool program_resolve(program *linked, GError **error) {
    guint first_member = linked->objects->len;
    if (!for_each_object(linked, define_symbols, error) ||
        !for_each_object(linked, bind_references, error)) {
        return false;
    }
    while (move_shared_members(linked, first_member)) {
    }
    return for_each_object(linked, route_through_thunks, error);
}
