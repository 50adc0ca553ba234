#!/bin/sh
# The examples of docs/waves.md compile, and its gallery plays alike on both machines.
# Usage: gallery.sh BUILD_DIR SOURCE_DIR
set -eu
thetawing=$1/thetawing
page=$2/docs/waves.md
gallery=$2/scripts/gallery.sh
# shellcheck source=tests/support/scratch.sh
. "$(dirname "$0")/../support/scratch.sh"

# The first example is a whole stage, and the others are scripts and enemies that may follow it.
mkdir -p examples/waves
echo examples >examples/stages.txt
awk '/^## Gallery/ { exit } /^```/ { code = !code; next } code' "$page" >examples/waves/examples.waves
"$thetawing" mod check examples >out 2>&1 || fail "an example is wrong: $(cat out)"

"$gallery" mod gallery
patterns=$(sed -n 's/^phase "\([^"]*\)".*/\1/p' gallery/waves/gallery.waves)
[ "$(echo "$patterns" | wc -l)" = 10 ] || fail "the gallery has these patterns: $patterns"
for name in $patterns; do
    [ -s "$2/docs/images/gallery/$name.png" ] || fail "$name has no picture"
done

# Ten phases of four seconds, and the pauses between them.
printf 'thetawing replay 1\nphase 1\ninvincible yes\n1300 none\n40 left\n1400 none\n' >run.twr
"$thetawing" lockstep run.twr --mod gallery >out 2>&1 || fail "$(cat out)"

# The screen fills ten times, with a clearing in between.
"$thetawing" profile run.twr --mod gallery --csv ticks.csv >out 2>&1 || fail "$(cat out)"
fills=$(awk -F, 'NR > 1 && $5 >= 32 && !full { full = 1; fills++ } $5 == 0 { full = 0 }
                 END { print fills }' ticks.csv)
[ "$fills" = 10 ] || fail "32 bullets were reached in $fills phases, not in 10"
