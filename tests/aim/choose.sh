#!/bin/sh
# choose.sh THETAWING: `aim choose` keeps to a budget, and its commands write what it promised.
set -eu
thetawing=$1
# shellcheck source=tests/support/scratch.sh
. "$(dirname "$0")/../support/scratch.sh"

"$thetawing" aim choose --directions 16 --bytes 2048 --cycles 290 --format csv --plot plot.png >fit.csv
[ "$(identify -format '%k' plot.png)" -gt 32 ] || fail "the plot is blank"
awk -F, 'NR > 1 && ($9 > 290 || $10 + $11 > 2048 || $2 < error) { exit 1 } NR > 1 { error = $2 }' \
    fit.csv || fail "a row is over the budget, or out of order"
# 8-pixel cells would fit the bytes but not the cycles.
best=$(sed -n 2p fit.csv)
[ "${best%%,*}" = "whole 16 px 16" ] || fail "the best is $best"

echo "${best##*,thetawing }" | xargs "$thetawing" >best.asm
pasmo best.asm best.bin
"$thetawing" aim report --format csv --custom best.bin --custom-directions 16 >report.csv
[ "$(sed -n 's/^custom,//p' report.csv | cut -d, -f1-8)" = "$(echo "$best" | cut -d, -f2-9)" ] ||
    fail "the command's routine has other figures than its row"

"$thetawing" aim choose --directions 256 --velocity --cycles 290 --bytes 2000 --format json >fit.json
grep -q '"command":.*aim source logtable --speed 4"' fit.json || fail "no routine at one speed"

if "$thetawing" aim choose --directions 32 --cycles 150 --bytes 2000 >out 2>message; then
    fail "nothing fits, yet it succeeded"
fi
grep -q 'nearest is radar, at 1152 bytes and 185 cycles' message || fail "$(cat message)"
