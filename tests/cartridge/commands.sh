#!/bin/sh
# thetawing lockstep, profile and bench, as a user meets them. Usage: commands.sh BUILD_DIR
set -eu
thetawing=$1/thetawing
# shellcheck source=tests/support/scratch.sh
. "$(dirname "$0")/../support/scratch.sh"

# says STATUS PATTERN ARGUMENT...
says() {
    expected=$1 pattern=$2 status=0
    shift 2
    "$thetawing" "$@" >out 2>&1 || status=$?
    [ "$status" = "$expected" ] || fail "thetawing $* exited with $status: $(cat out)"
    grep -q -- "$pattern" out || fail "thetawing $* did not say '$pattern': $(cat out)"
}

printf 'thetawing replay 1\nstart run\n30 none\n2 fire\n868 fire left\n' >stage.twr

says 0 '^| frame ' profile stage.twr --csv ticks.csv --plot plot.svg
for part in input player enemies bullets collisions scroll upload sound; do
    grep -q "^| $part *| *[1-9]" out || fail "no cycles were counted for $part"
done
grep -q '</svg>' plot.svg || fail "the plot is not whole"

# The table's worst frame is the worst of the rows, and each row's parts add up.
worst=$(awk -F, 'NR > 1 { sum = 0; for (i = 7; i <= NF; i++) sum += $i; if (sum != $6) exit
                          if (!$2 && $6 > worst) { worst = $6; tick = $1 } }
                 END { print "worst " worst " at tick " tick ", " NR - 1 }' ticks.csv)
grep -q "${worst%, 900}, of 59736" out || fail "the rows say $worst"

# A path with characters that mean something to Tcl.
odd="$work/a [b] \$c {d"
mkdir "$odd"
cp "$1/thetawing.rom" "$1/thetawing.sym" "$odd"
says 0 'agree on every tick' lockstep stage.twr --rom "$odd/thetawing.rom"

rm "$odd/thetawing.sym"
says 1 'thetawing.sym: No such file' lockstep stage.twr --rom "$odd/thetawing.rom"
says 1 'stage.twr: not an MSX cartridge' profile stage.twr --rom stage.twr
says 1 'Nonesuch' lockstep stage.twr --machine Nonesuch
says 2 'plot.png' profile stage.twr --plot plot.png
says 0 'times a memcpy' bench --replay stage.twr
(PATH=$work "$thetawing" lockstep stage.twr >out 2>&1) && fail "it ran without openMSX"
grep -q 'needs openMSX' out || fail "a missing openMSX was not named"
