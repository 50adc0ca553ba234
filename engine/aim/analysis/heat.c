#include "engine/aim/analysis/heat.h"

#include "engine/aim/analysis/numbers.h"

static const uint32_t stops[] = {0x080A20, 0x3C1874, 0x94287C, 0xE05448, 0xFCA830, 0xFCF8B8};

double aim_heat_position(double miss) {
    return sqrt(HELD_TO(miss / AIM_HEAT_TOP, 0, 1));
}

uint32_t aim_heat_ramp(double position) {
    const size_t spans = LENGTH_OF(stops) - 1;
    double place = HELD_TO(position, 0, 1) * (double)spans;
    size_t span = MIN((size_t)place, spans - 1);
    uint32_t colour = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        double from = stops[span] >> shift & 0xFF;
        double to = stops[span + 1] >> shift & 0xFF;
        colour |= (uint32_t)lround(from + (to - from) * (place - (double)span)) << shift;
    }
    return colour;
}

uint32_t aim_heat_colour(double miss) {
    return aim_heat_ramp(aim_heat_position(miss));
}
