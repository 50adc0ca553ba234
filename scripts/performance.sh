#!/bin/sh
# Measures again every figure in docs/performance.md, and redraws its plots.
# Usage: scripts/performance.sh [BUILD_DIR]
set -eu
build=$(cd "${1:-build}" && pwd)
cd "$(dirname "$0")/.."
thetawing=$build/thetawing
page=docs/performance.md
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# field NAME: the value on that line of the last profile.
field() {
    sed -n "s/^$1: //p" "$work/profile"
}

# The longest replay is the one to show by part.
longest=0
measure_replays() {
    echo '| replay | ticks | mean cycles | worst | dropped frames | too fast | most bullets | stack |'
    echo '|---|--:|--:|--:|--:|--:|--:|---|'
    for replay in tests/replays/*.twr; do
        name=$(basename "$replay" .twr)
        "$thetawing" profile "$replay" --plot "$work/$name.svg" >"$work/profile"
        cp "$work/profile" "$work/$name.profile"
        ticks=$(field ticks | cut -d' ' -f1)
        cycles=$(field 'cycles a frame' | sed 's/mean \([0-9]*\), worst \([0-9]*\).*/\1 | \2/')
        echo "| \`$name\` | $ticks | $cycles | $(field 'dropped frames') |" \
            "$(field 'too-fast VRAM accesses') | $(field 'most bullets') | $(field stack) |"
        if [ "$ticks" -gt "$longest" ]; then
            longest=$ticks game=$name
        fi
    done
}

cmake --build "$build" --target thetawing rom rom_plain
measure_replays >"$work/replays"
mkdir -p docs/images
cp "$work/storm.svg" docs/images/profile-storm.svg
cp "$work/$game.svg" docs/images/profile-game.svg
grep '^|' "$work/storm.profile" >"$work/storm"
{ printf 'The replay %s:\n\n' "\`$game\`" && sed -n '/^|/,$p' "$work/$game.profile"; } >"$work/game"

"$thetawing" profile tests/replays/storm.twr --rom "$build/thetawing-plain.rom" >"$work/profile"
{ grep '^|' "$work/profile" && echo && echo "Dropped frames: $(field 'dropped frames')."; } >"$work/plain"

"$thetawing" bench --replay "tests/replays/$game.twr" >"$work/bench"
{
    echo "On $(sed -n 's/^model name[^:]*: //p' /proc/cpuinfo | head -n 1), with the replay \`$game\`:"
    echo
    sed 's/^/- /' "$work/bench"
} >"$work/desktop"

scripts/fill-page.sh "$page" "$work"
