/* cmocka, with the headers that it needs before it. */
#ifndef TESTS_UNIT_H
#define TESTS_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* cmocka's comparison of floats, for doubles. */
#define assert_near(value, expected, tolerance)                                                    \
    assert_float_equal((float)(value), (float)(expected), (float)(tolerance))

#endif
