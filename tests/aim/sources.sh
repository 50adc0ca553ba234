#!/bin/sh
# sources.sh THETAWING ROUTINE_CHECK: what `aim source` prints builds with pasmo and z80asm, answers
# as the library's C does, and fed back in gives the library's own figures.
set -eu
thetawing=$1 check=$2
# shellcheck source=tests/support/scratch.sh
. "$(dirname "$0")/../support/scratch.sh"

# assemble NAME SOURCE_ARGUMENT...
assemble() {
    name=$1
    shift
    "$thetawing" aim source "$@" >"$name.asm"
    pasmo "$name.asm" "$name.bin"
    z80asm -o other.bin "$name.asm"
    cmp "$name.bin" other.bin
}

for method in ratio ratio-fine pythagoras radar radar-quarter radar-fine radar-exact logtable random; do
    assemble "$method" "$method"
    "$check" "$method.bin" "$(sed -n 's/.*--calling //p' "$method.asm")" "$method" >figures
    grep -q -F -f figures "$method.asm" || fail "$method's head lacks: $(cat figures)"
done

assemble radar-slow radar --speed 1.3125
"$check" radar-slow.bin velocity radar 21 >/dev/null
assemble logtable-fast logtable --speed 15.9375
"$check" logtable-fast.bin velocity logtable 255 >/dev/null

# Included anywhere in a program, and with the second half after it.
assemble whole radar-quarter --velocity
printf '\torg 4123h\n\tinclude "whole.asm"\n' >program.asm
pasmo program.asm program.bin
"$thetawing" aim report --format csv --custom program.bin --origin 4123h >report.csv
[ "$(sed -n 's/^custom,//p' report.csv | cut -d, -f1-8)" = \
    "$(sed -n 's/^radar-quarter,//p' report.csv | cut -d, -f1-8)" ] || fail "at another address"
grep -q 'takes 648 cycles on average and 741 at worst, the two together' whole.asm ||
    fail "the head of a file with both halves"
