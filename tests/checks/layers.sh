#!/bin/sh
# layers.sh SOURCE_FOLDER BUILD_FOLDER OBJECT_LIST: the engine knows no game, and no code calls
# itself round a ring. Who uses whom is read from the symbols of the built objects.
set -eu
source=$1 build=$2 objects=$3
# shellcheck source=tests/support/scratch.sh
. "$(dirname "$0")/../support/scratch.sh"
export LC_ALL=C
faults=0

# report HEADING FILE: a fault, unless the file is empty.
report() {
    if [ -s "$2" ]; then
        echo "$1:"
        sed 's/^/    /' "$2"
        faults=$((faults + 1))
    fi
}

# The installed aim library keeps the project's name.
(cd "$source" && grep -rniE '(^|[^a-z_])game/|include "asset_ids|theta ?wing' engine) |
    grep -vE '^engine/aim/.*([Tt]hetawing|Theta Wing)' >named || true
report "The engine names the game" named

# Lines of "KIND SYMBOL TARGET FILE", where the kind is U for a use and T for a function. CMake
# keeps the object of FOLDER/PATH.c for TARGET as FOLDER/CMakeFiles/TARGET.dir/PATH.c.o.
grep -v '/__/' "$objects" | while read -r object; do
    echo "${object#"$build/"}"
done | (cd "$build" && xargs nm --print-file-name --portability --extern-only) | awk '{
    sub(/\.o:$/, "", $1)
    sub(/\/\.\//, "/", $1)
    split($1, part, /\/CMakeFiles\/|\.dir\//)
    print $3, $2, part[2], part[1] "/" part[3]
}' >symbols

# Lines of "USER_TARGET OWNER_TARGET USER_FILE OWNER_FILE SYMBOL KIND".
awk 'NR == FNR { if ($1 != "U") { kind[$2] = $1; target[$2] = $3; file[$2] = $4 }; next }
     $1 == "U" && $2 in file { print $3, target[$2], $4, file[$2], $2, kind[$2] }' \
    symbols symbols >uses
grep -q ' game/[^ ]* engine/' uses || fail "no objects were found in $build"

awk '$3 ~ /^engine/ && $4 ~ /^game/ { print $3 " uses " $5 " of " $4 }' uses >linked
report "The engine links to the game" linked

# cartridge_symbols FOLDER Ref|Def: the C names in the objects that the linker's plan takes from there.
cartridge_symbols() {
    sed -n "s|^[a-z]* [a-z0-9]* $1/[^ ]* ||p" "$build/game/thetawing.plan" | xargs -d '\n' cat |
        awk -v kind="$2" '$1 == "S" && $2 ~ /^_/ && $3 ~ kind { print $2 }' | sort -u
}

# The start-up calls the two functions of engine/core/entry.h, and nothing else may be wanted.
if [ -f "$build/game/thetawing.plan" ]; then
    cartridge_symbols engine Ref >wanted
    cartridge_symbols game Def | comm -12 wanted - >linked
    printf '_game_boot\n_game_tick\n' | comm -3 - linked >unexpected
    report "On the cartridge, the engine links to the game" unexpected
fi

# Reads lines of "USER OWNER", and prints each ring that they make on a line.
rings() {
    sort -u | tsort 2>&1 >/dev/null |
        awk '/loop/ { if (ring) print ring; ring = ""; next } { ring = ring $2 " " }
             END { if (ring) print ring }'
}

awk '{ print $1, $2 }' uses | rings >ring
report "Libraries use each other in a ring" ring

awk 'function folder(path) { sub(/\/[^\/]*$/, "", path); return path }
     $6 == "T" && folder($3) == folder($4) { print $3, $4 }' uses >calls
rings <calls >ring
report "Files of one folder call each other in a ring" ring

# What each file of a ring calls in the others, so that the call which points backwards can be found.
awk 'NR == FNR { for (i = 1; i <= NF; i++) for (j = 1; j <= NF; j++) together[$i, $j] = 1; next }
     $6 == "T" && ($3, $4) in together { calls[$3 " -> " $4] = calls[$3 " -> " $4] " " $5 }
     END { for (pair in calls) print "        " pair ":" calls[pair] }' ring uses | sort

[ "$faults" -eq 0 ]
