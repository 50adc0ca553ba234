#include "tests/screens/driver.h"

int main(void) {
    int failures = run_text_tests();
    failures += run_high_score_tests();
    failures += run_before_stage_tests();
    failures += run_after_stage_tests();
    return failures != 0;
}
