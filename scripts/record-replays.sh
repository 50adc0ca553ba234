#!/bin/sh
# Records the attract mode's demo and the three winning replays again, after a change of rules or
# waves. Usage: scripts/record-replays.sh [BUILD_FOLDER]
set -eu

root=$(dirname "$0")/..
build=${1:-$root/build}

cmake --build "$build" --target pilot
"$build/pilot" record demo "$root/data/demo/attract.twr"

# One for each difficulty, and each in another ship.
"$build/pilot" record easy "$root/tests/replays/easy.twr" --ship sigma
"$build/pilot" record normal "$root/tests/replays/normal.twr" --ship theta
"$build/pilot" record hard "$root/tests/replays/hard.twr" --ship delta
