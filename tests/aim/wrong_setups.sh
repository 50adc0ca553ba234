#!/bin/sh
# wrong_setups.sh LIBRARY_BUILD_DIR RUN_IHX: a program that is built in the wrong way gets the right
# answers or does not build, and at the very least never runs on with wrong ones.
set -eu
library=$1 run=$2
# shellcheck source=tests/support/scratch.sh
. "$(dirname "$0")/../support/scratch.sh"

cmake --install "$library" --prefix "$PWD/prefix" >/dev/null
cd prefix/share/thetawing/aim
sed -i 's/= 64/= 40/' z80/fixed_speed.inc
for twin in radar polar fixed logtable_fixed; do
    sdasz80 -Iz80 -o $twin.rel z80/$twin.s
done
cat >game.c <<'END'
#include "aim.h"
aim_velocity result[2];
void main(void) {
    result[0] = aim_lanes(aim_radar(-8, 40), 2 * AIM_PIXEL);
    result[1] = aim_logtable_fixed(-70, 0);
}
END
right='0 512 -640 0'

# link FLAG...
link() {
    sdcc -mz80 "$@" radar.rel polar.rel fixed.rel logtable_fixed.rel -o game.ihx
}

for convention in 0 1; do
    sdcc -mz80 --sdcccall $convention -c game.c
    if link -Wl-b_PAGES=0x6000 game.rel z80/page_check.rel >message 2>&1; then
        [ "$("$run" game.ihx)" = "$right" ] || fail "--sdcccall $convention: $("$run" game.ihx)"
    elif [ $convention = 1 ] || sdcc --version | grep -qF ' 4.2.'; then
        fail "--sdcccall $convention does not link: $(cat message)"
    else # SDCC 4.5 refuses to mix the old convention with its own start-up code
        grep -q 'sdcccall(0)' message || fail "--sdcccall $convention: $(cat message)"
    fi
done

for address in 0x6001 0x6080; do
    if link -Wl-b_PAGES=$address game.rel z80/page_check.rel >message 2>&1; then
        fail "_PAGES at $address links"
    fi
    grep -q 'align_to_256 .* _PAGES' message || fail "$(cat message)"
    link -Wl-b_PAGES=$address game.rel
    [ "$("$run" game.ihx)" = "main never ran" ] || fail "unchecked, at $address: $("$run" game.ihx)"
done

sed -i 's/= 40/= 256/' z80/fixed_speed.inc
if sdasz80 -Iz80 -o fixed.rel z80/fixed.s 2>message; then
    fail "a fixed speed of 256 assembles"
fi
