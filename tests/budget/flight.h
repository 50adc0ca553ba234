/* Flights of a test's own stages on the cartridge, in which the test fails at any fault. */
#ifndef TESTS_BUDGET_FLIGHT_H
#define TESTS_BUDGET_FLIGHT_H

#include "game/tools/meter/trial.h"
#include "tests/support/scratch.h"

/* The folder that the test is to write its mod to. */
#define FLIGHT_MOD scratch_path("mod")

trial *flight_load_mod(void);

/* Writes a mod of this one stage, and loads it. */
trial *flight_load_stage(const char *waves);

/* Under the meter: the machines agree, no frame is dropped, and the budget is never overdrawn. The
 * options need no ROM. */
void assert_keeps_time(const trial *run, meter_options options, const replay *recording,
                       ledger *book);

/* In openMSX, which also knows when VRAM is written too fast. */
void assert_in_lockstep(const replay *recording);

#endif
