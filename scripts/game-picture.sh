#!/bin/sh
# Draws the README's picture of the game again, from four bosses on hard. It needs ImageMagick, and
# no display. Usage: scripts/game-picture.sh
set -eu

root=$(dirname "$0")/..
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# scene STAGE PHASE TICKS BUTTONS: the ship waits so long, and then fires as it moves.
scene() {
    printf '%s\n' 'thetawing replay 1' 'start practice' "stage $1" "phase $2" 'difficulty hard' \
        'invincible yes' "$3 none" "20 fire $4" >"$work/scene.twr"
    "$root/build/thetawing" replay "$work/scene.twr" --until $(($3 + 20)) \
        --screenshot "$work/$1.png"
}

scene 1 1 420 left
scene 3 1 420 right
scene 4 2 560 left
scene 5 5 420 right
montage "$work"/*.png -tile 2x -filter point -geometry 512x384+4+4 -background black \
    -strip "PNG8:$root/docs/images/game.png"
