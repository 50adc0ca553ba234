#include "tests/kernels/twins.h"

#include "game/play/kernels/budget_pay.h"

enum {
    DEAREST = 20000 /* cycles, for all of the things in a payment */
};

static budget_price price;
static uint8_t count;

/* Half of the time what is left is within a cycle of what is asked. Returns the price's address. */
static uint16_t make_case(int most_things) {
    count = (uint8_t)twins_between(most_things == 1, most_things);
    int cycles = twins_between(1, DEAREST / most_things);
    price = (budget_price)-cycles;
    budget.left = (uint16_t)(twins_between(0, 1) ? count * cycles + twins_between(-1, 1)
                                                 : twins_between(0, UINT16_MAX));
    budget.guns_held = (uint8_t)twins_between(0, 1);
    return twins_lend(&price, sizeof price);
}

static uint8_t pay_one(const char *kernel) {
    return twins_call(kernel, (z80_registers){.hl = make_case(1)}).a;
}

static uint8_t pay_several(const char *kernel) {
    uint16_t address = make_case(twins_between(2, UINT8_MAX));
    return twins_call(kernel, (z80_registers){.a = count, .de = address}).a;
}

static void payments_that_may_be_refused_agree(void **state) {
    (void)state;
    for (int i = 0; i < TWINS_CASES; i++) {
        uint8_t paid = pay_one("budget_pay_or_refuse");
        assert_int_equal(paid, budget_pay_or_refuse(&price));
        twins_assert_agree();
        paid = pay_one("budget_pay_or_hold_guns");
        assert_int_equal(paid, budget_pay_or_hold_guns(&price));
        twins_assert_agree();
        paid = pay_several("budget_pay_each_or_refuse");
        assert_int_equal(paid, budget_pay_each_or_refuse(count, &price));
        twins_assert_agree();
    }
}

static void payments_that_cannot_wait_agree(void **state) {
    (void)state;
    for (int i = 0; i < TWINS_CASES; i++) {
        pay_one("budget_pay");
        budget_pay(&price);
        twins_assert_agree();
        pay_several("budget_pay_each");
        budget_pay_each(count, &price);
        twins_assert_agree();
        make_case(1);
        twins_call("budget_pay_cycles", (z80_registers){.hl = (uint16_t)-price});
        budget_pay_cycles((uint16_t)-price);
        twins_assert_agree();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(payments_that_may_be_refused_agree),
        cmocka_unit_test(payments_that_cannot_wait_agree),
    };
    return cmocka_run_group_tests(tests, twins_load, NULL);
}
