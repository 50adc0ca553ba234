#!/bin/sh
# Records the attract mode's demo and the three winning replays again, after a change of rules or
# waves. Usage: scripts/record-replays.sh [BUILD_FOLDER]
set -eu

root=$(dirname "$0")/..
build=${1:-$root/build}

cmake --build "$build" --target pilot
"$build/pilot" record demo "$root/data/demo/attract.twr"

for difficulty in easy normal hard; do
    "$build/pilot" record "$difficulty" "$root/tests/replays/$difficulty.twr"
done
