#!/bin/sh
# commands.sh THETAWING: what `thetawing aim` prints, and what it refuses.
set -eu
thetawing=$1
# shellcheck source=tests/support/scratch.sh
. "$(dirname "$0")/../support/scratch.sh"

has() {
    grep -q -e "$2" "$1" || fail "$1 lacks '$2'"
}

# refuses WORD HINT ARGUMENT...: exits 2, prints nothing, and its message has both words.
refuses() {
    word=$1 hint=$2 status=0
    shift 2
    "$thetawing" aim "$@" >out 2>message || status=$?
    if [ "$status" != 2 ] || [ -s out ]; then
        fail "aim $* gave status $status"
    fi
    has message "$word"
    has message "$hint"
}

names=$("$thetawing" aim list | cut -d' ' -f1 | xargs)
[ "$names" = "ratio ratio-fine pythagoras radar radar-quarter radar-fine radar-exact logtable \
atan2 random" ] || fail "list: $names"

"$thetawing" aim dump ratio >dump.csv
[ "$(head -n 1 dump.csv)" = dx,dy,vx,vy ] || fail "dump's header"
[ "$(wc -l <dump.csv)" = 195714 ] || fail "dump's length"
has dump.csv '^30,-100,256,-1024$'
"$thetawing" aim dump RADAR --speed 1.5 >dump.csv
has dump.csv '^-8,40,0,384$'

"$thetawing" aim report --format csv --heatmap heat.png >report.csv
has report.csv '^ratio,2.84,7.13,8.40,31.0,[0-9.]*,41.4,'
[ "$(awk -F, 'NF == 15' report.csv | wc -l)" = 11 ] || fail "the report's shape"
[ "$(identify -format '%k' heat.png)" -gt 100 ] || fail "the heat map is blank"
"$thetawing" aim report --format json >report.json
has report.json '"mean_error_deg":[[:space:]]*3.19,'
"$thetawing" aim picture radar radar.png
[ "$(identify -format '%k' radar.png)" -gt 32 ] || fail "the picture is blank"
if "$thetawing" aim report --heatmap missing/heat.png 2>message; then
    fail "a heat map that cannot be saved must fail"
fi
has message missing/heat.png

# Column 6 of row 3 holds direction 2. The sines follow the 713 cells.
"$thetawing" aim table --format bin >table.bin
[ "$(wc -c <table.bin)" = $((713 + 4 * 32)) ] || fail "the binary table's size"
[ "$(od -An -tu1 -j $((14 * 31 + 21)) -N1 table.bin | xargs)" = 2 ] || fail "a binary cell"
[ "$(od -An -tu1 -j $((713 + 2 * 24)) -N2 table.bin | xargs)" = "0 255" ] || fail "a binary sine"
"$thetawing" aim table --format csv >table.csv
has table.csv '^cell,6,3,2,$'
has table.csv '^cosine,,,4,181$'
"$thetawing" aim table --format basic | tr -d '\r' >table.bas
[ "$(sed -n 's/^[0-9]* DATA //p' table.bas | tr , '\n' | head -n 713 | xargs)" = \
    "$(od -An -v -tu1 -N713 table.bin | xargs)" ] || fail "BASIC's cells differ from the binary's"

refuses atan2 radar-exact source atan2
refuses ratio logtable source ratio --speed 2
refuses origin FILE.bin report --origin 0
refuses sonar radar-quarter dump sonar
refuses lsit report lsit
refuses xml json report --format xml
refuses 99 speed dump radar --speed 99
refuses 0 128 table --cell 0
refuses 257 256 table --directions 257
refuses 30 'multiple of 4' table --directions 30 --quarter
refuses 195713 49152 table --cell 1 --format asm
refuses 12065 3072 table --cell 4 --format basic
