#!/bin/sh
# figures.sh THETAWING SOURCE_DIR: the tables in the manual are what the program prints.
# The cost of code that SDCC writes (atan2, random) may differ between its versions.
set -eu
thetawing=$1 manual=$2/docs/aiming.md
# shellcheck source=tests/support/scratch.sh
. "$(dirname "$0")/../support/scratch.sh"

"$thetawing" aim report >printed
"$thetawing" aim sweep >>printed
grep '^|' printed | grep -v '^| atan2\|^| random' >rows
[ "$(wc -l <rows)" = 32 ] || fail "expected four tables"
if grep -v -x -F -f "$manual" rows; then
    fail "docs/aiming.md lacks the rows above"
fi
