#include "game/tools/waves/wipes.h"

#include "engine/core/picture.h"

enum {
    STEP_LIMIT = 8, /* each costs a frame's room in the picture's bank */
    RAGGED_ROWS = 3
};

/* The cells, or other units, that the wipe has to cross. */
static int extent(const fight_draft *fight, int way) {
    switch (way) {
    case WIPE_LEFT:
    case WIPE_RIGHT:
        return fight->columns;
    case WIPE_INWARD:
    case WIPE_OUTWARD:
    case WIPE_SPLIT:
        return (fight->columns + 1) / 2;
    case WIPE_SCATTER:
        return STEP_LIMIT;
    case WIPE_CRUMBLE:
        return fight->rows + RAGGED_ROWS - 1;
    default:
        return fight->rows;
    }
}

int wipe_steps(const fight_draft *fight, int way) {
    return MIN(extent(fight, way), STEP_LIMIT);
}

/* How far the wipe has come when it reaches a cell. `luck` is the cell's own random number. */
static int distance(const fight_draft *fight, int way, int column, int row, int luck) {
    int from_side = MIN(column, fight->columns - 1 - column);
    switch (way) {
    case WIPE_UP:
        return fight->rows - 1 - row;
    case WIPE_DOWN:
        return row;
    case WIPE_LEFT:
        return fight->columns - 1 - column;
    case WIPE_RIGHT:
        return column;
    case WIPE_INWARD:
        return from_side;
    case WIPE_OUTWARD:
        return extent(fight, way) - 1 - from_side;
    case WIPE_SCATTER:
        return luck % STEP_LIMIT;
    default:
        return fight->rows - 1 - row + luck % RAGGED_ROWS;
    }
}

/* The cell of the whole picture that is shown at a place, or -1. */
static int source(const fight_draft *fight, wipe change, int reached, int cell, int luck) {
    int column = cell % fight->columns;
    int row = cell / fight->columns;
    int middle = fight->columns / 2;
    if (change.way == WIPE_SINK) {
        return row >= reached ? cell - reached * fight->columns : -1;
    }
    if (change.way == WIPE_SPLIT) {
        if (column + reached < middle) {
            return cell + reached;
        }
        return column - reached >= middle ? cell - reached : -1;
    }
    return (distance(fight, change.way, column, row, luck) < reached) == change.appears ? cell : -1;
}

int wipe_add_frame(fight_draft *fight, wipe change, int step) {
    int size = fight->columns * fight->rows;
    int reached = extent(fight, change.way) * step / wipe_steps(fight, change.way);
    int added = (int)fight->cells->len / size;
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    for (int cell = 0; cell < size; cell++) {
        int from = source(fight, change, reached, cell, g_rand_int_range(chance, 0, G_MAXINT));
        bytes_add(fight->cells,
                  from < 0 ? PICTURE_CLEAR_CELL : fight->cells->data[change.frame * size + from]);
    }
    return added;
}
