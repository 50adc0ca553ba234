/* cmocka's comparison of floats, for doubles. */
#ifndef TESTS_DESKTOP_NEAR_H
#define TESTS_DESKTOP_NEAR_H

#include "tests/unit.h"

#define assert_near(value, expected, tolerance)                                                    \
    assert_float_equal((float)(value), (float)(expected), (float)(tolerance))

#endif
