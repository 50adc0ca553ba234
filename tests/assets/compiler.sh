#!/bin/sh
# Usage: compiler.sh COMPILE_ASSETS DATA_FOLDER
# The asset compiler as a program. Every kind of PNG that ImageMagick writes must compile to the
# same bytes as plain RGBA.
set -eu

compiler=$1
data=$2
# shellcheck source=tests/support/scratch.sh
. "$(dirname "$0")/../support/scratch.sh"
cp -R "$data" data
# One short stage, so that each run is quick.
rm data/waves/*.waves data/scenery/*.tm?
cp -R "$(dirname "$0")/../mods/tiny/." data

compile() {
    "$compiler" data . >/dev/null
}

expect() {
    compile
    cp assets.bin expected.bin
}

check() {
    compile
    cmp -s assets.bin expected.bin || {
        echo "differs: $*" >&2
        exit 1
    }
}

# check_png SOURCE OPTIONS...: each argument after the first is one way of saving the picture.
check_png() {
    original=$1
    shift
    convert "$original" PNG32:data/pictures/floor.png
    expect
    for options in "$@"; do
        # shellcheck disable=SC2086 # one argument holds several options
        convert "$original" $options data/pictures/floor.png
        check "$original" "$options"
    done
}

type="-define png:color-type"
depth="-define png:bit-depth"
convert "$data/scenery/coast.png" -crop 256x48+0+0 +repage -background black -alpha remove \
    -alpha off opaque.png
convert -size 16x8 xc:none -fill '#5955E0' -draw 'rectangle 2,0 11,3' \
    -fill white -draw 'rectangle 5,4 9,7' clear.png
convert -size 16x8 xc:black -fill white -draw 'rectangle 2,0 11,3' mono.png
convert -size 16x8 xc:none -fill '#CCCCCC' -draw 'rectangle 2,0 11,3' \
    -fill white -draw 'rectangle 5,4 9,7' grey.png

check_png opaque.png "$type=3 $depth=8" "$type=3 $depth=4" "$type=2" "$type=2 $depth=16" \
    "$type=2 -interlace PNG" "$type=3 $depth=4 -interlace PNG"
check_png clear.png "-define png:format=png8" "-define png:format=png24" "$type=6 $depth=16" \
    "-define png:format=png48" "-depth 8"
check_png mono.png "$type=0 $depth=1" "$type=0 $depth=2" "$type=0 $depth=8" "$type=3 $depth=1"
check_png grey.png "$type=4 $depth=8" "$type=4 $depth=16" "$type=0 $depth=8" "$type=0 $depth=4" \
    "-depth 16 $type=0 $depth=16"

compile
touch -d 2000-01-01 asset_ids.h
compile
[ "$(date -r asset_ids.h +%Y)" = 2000 ] || {
    echo "an unchanged header was rewritten" >&2
    exit 1
}
