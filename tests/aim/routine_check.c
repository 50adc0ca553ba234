/* routine_check FILE.bin CALLING METHOD [SPEED]
 * Checks an assembled routine against the library's C for every target. With no speed, its figures
 * must also be those that the build measured through SDCC's linker; it prints their line. */
#include "engine/aim/analysis/names.h"
#include "engine/aim/kit/custom.h"
#include "engine/aim/kit/source.h"
#include "engine/text/text.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    int calling = 0;
    int method = 0;
    g_assert_true(argc >= 4 && text_parse_keyword(argv[2], "", aim_calling_names, &calling, NULL) &&
                  text_parse_keyword(argv[3], "", aim_names, &method, NULL));
    g_autoptr(GError) error = NULL;
    aim_custom_setup setup = {0, (aim_calling)calling, METER_DIRECTIONS};
    g_autofree aim_custom *custom = aim_custom_run_binary(argv[1], setup, &error);
    g_assert_no_error(error);
    uint8_t speed = argc > 4 ? (uint8_t)strtol(argv[4], NULL, 10) : AIM_REPORT_SPEED;
    for (int target = 0; target < AIM_DOMAIN_SIZE; target++) {
        aim_request at = aim_target_request(target);
        g_assert_cmphex(custom->velocities[target], ==,
                        aim_sample((uint8_t)method, at.dx, at.dy, speed));
    }
    if (argc > 4) {
        return 0;
    }
    const aim_cost *own = aim_cost_of((uint8_t)method);
    const aim_cost *got = &custom->cost;
    g_assert_true(memcmp(&got->velocity, &own->velocity, sizeof(aim_cycles)) == 0);
    g_assert_true(memcmp(&got->velocity_bytes, &own->velocity_bytes, sizeof(aim_bytes)) == 0);
    g_assert_true(calling != CALLING_DIRECTION || memcmp(got, own, sizeof *own) == 0);
    aim_cycles first = calling == CALLING_DIRECTION ? own->direction : own->velocity;
    printf("takes %u cycles on average and %u at worst\n", first.mean, first.worst);
    return 0;
}
