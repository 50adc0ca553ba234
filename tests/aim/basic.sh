#!/bin/sh
# basic.sh THETAWING: the BASIC program is a file that MSX BASIC loads, and in Bywater BASIC it gives
# the answers of the library's radars.
set -eu
thetawing=$1
# shellcheck source=tests/support/scratch.sh
. "$(dirname "$0")/../support/scratch.sh"

# check_method METHOD TABLE_ARGUMENT...
check_method() {
    method=$1
    shift
    "$thetawing" aim table --format basic "$@" >radar.bas
    [ "$(tail -c 3 radar.bas | od -An -tx1 | xargs)" = "0d 0a 1a" ] || fail "no end mark"
    tr -d '\032' <radar.bas | awk '!/^[0-9]+ [ -~]*\r$/ || length > 250 || $1 <= line { exit 1 }
        { line = $1 }' || fail "a line that MSX BASIC would not load"

    # The program's own example gives way to a walk over the targets.
    tr -d '\r\032' <radar.bas | sed -e '/^100 /c100 FOR DY=-191 TO 191 STEP 23\
102 FOR DX=-255 TO 255 STEP 19\
104 GOSUB 1000' -e '/^110 /c110 PRINT "=";DX;DY;VX;VY\
112 NEXT DX\
114 NEXT DY' >walk.bas
    bwbasic walk.bas </dev/null | awk '$1 == "=" || /^=/ { gsub(/-/, " -"); print $2 "," $3 "," $4 "," $5 }' >answers
    [ "$(wc -l <answers)" = $((17 * 27)) ] || fail "$method: $(wc -l <answers) answers"
    "$thetawing" aim dump "$method" --speed 1 >dump.csv
    if grep -v -x -F -f dump.csv answers; then
        fail "$method: BASIC gave the rows above"
    fi
}

check_method radar
check_method radar-fine --cell 4 --directions 256 --quarter
