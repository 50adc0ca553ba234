#!/bin/sh
# Draws the README's picture of the game again, from four ticks of the hard replay. It needs
# ImageMagick, and no display.
# Usage: scripts/game-picture.sh [TICK TICK TICK TICK]
set -eu

root=$(dirname "$0")/..
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
[ $# -gt 0 ] || set -- 1 3700 48200 54000

for tick; do
    "$root/build/thetawing" replay "$root/tests/replays/hard.twr" --until "$tick" \
        --screenshot "$work/$(printf %06d "$tick").png"
done
montage "$work"/*.png -tile 2x -filter point -geometry 512x384+4+4 -background black \
    -strip "PNG8:$root/docs/images/game.png"
