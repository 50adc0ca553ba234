#!/bin/sh
# Draws the lab's pictures in docs/images again. It needs ImageMagick, and no display.
# Usage: scripts/lab-pictures.sh [PROGRAM]
set -eu

root=$(dirname "$0")/..
program=${1:-$root/build/thetawing}
images=$root/docs/images

mkdir -p "$images"
"$program" lab --screenshot "$images/lab.png"
"$program" lab --methods radar-quarter,ratio-fine,pythagoras,radar-exact --heat radar-quarter \
    --turret 130,85 --target 58,43 --screenshot "$images/lab-four.png"
"$program" lab --ticks 160 --width 960 --gif "$images/lab.gif"
mogrify -layers OptimizeTransparency "$images/lab.gif"
