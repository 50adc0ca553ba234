#!/bin/sh
# Measures again every figure in docs/difficulty.md. Usage: scripts/difficulty.sh [BUILD_FOLDER]
set -eu

root=$(dirname "$0")/..
build=${1:-$root/build}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cmake --build "$build" --target pilot
"$build/pilot" deaths >"$work/deaths"
"$build/pilot" clears >"$work/clears"
"$build/pilot" scores 6 --difficulty normal >"$work/scores"
"$build/pilot" replays "$root/tests/replays/easy.twr" "$root/tests/replays/normal.twr" \
    "$root/tests/replays/hard.twr" >"$work/replays"
"$root/scripts/fill-page.sh" "$root/docs/difficulty.md" "$work"
