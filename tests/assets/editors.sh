#!/bin/sh
# Usage: editors.sh COMPILE_ASSETS DATA_FOLDER
# Files that ImageMagick and Tiled really write must compile to the same bytes as plain ones.
set -eu

compiler=$1
data=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export QT_QPA_PLATFORM=offscreen HOME="$work" XDG_CONFIG_HOME="$work" XDG_RUNTIME_DIR="$work"
mkdir -p data/pictures data/scenery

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
    convert "$original" PNG32:data/pictures/a.png
    expect
    for options in "$@"; do
        # shellcheck disable=SC2086 # one argument holds several options
        convert "$original" $options data/pictures/a.png
        check "$original" "$options"
    done
    rm data/pictures/a.png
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

# Two tilesets of black and white on transparent, one with a margin and spacing.
convert -size 16x8 xc:black +antialias -fill white \
    -draw 'line 0,0 6,0 line 0,0 0,3 line 9,1 14,6' ground.png
convert -size 21x12 xc:none +antialias -fill white \
    -draw 'line 3,3 8,3 point 3,5 line 11,9 18,5' marks.png
mv ground.png marks.png data/scenery
cat >data/scenery/marks.tsx <<END
<tileset name="marks" tilewidth="8" tileheight="8" margin="2" spacing="1" tilecount="2" columns="2">
 <image source="marks.png" width="21" height="12"/>
</tileset>
END

# layer ATTRIBUTES CELL_EXPRESSION: a layer whose cell at x, y is given by awk.
layer() {
    echo "<layer width=\"32\" height=\"26\" $1><data encoding=\"csv\">"
    awk "BEGIN { for (i = 0; i < 32 * 26; i++) {
        x = i % 32; y = int(i / 32); printf \"%s%.0f\", i ? \",\" : \"\", ($2) } }"
    echo '</data></layer>'
}

map_start='<map version="1.8" orientation="orthogonal" width="32" height="26" tilewidth="8" tileheight="8">'
cat >data/scenery/m.tmx <<END
$map_start
<tileset firstgid="1" name="ground" tilewidth="8" tileheight="8"><image source="ground.png"/></tileset>
<tileset firstgid="3" source="marks.tsx"/>
$(layer 'name="every flip"' 'y < 6 ? 1 + x % 8 * 2 ^ 29 : 0')
<group name="moved" offsetx="3" offsety="-5">
 <group name="inner" offsety="2">$(layer 'offsetx="-8"' 'y == 18 ? 3 + x % 2 : 0')</group>
 $(layer 'name="on top"' 'y == 18 && x % 4 == 0 ? 2 : 0')
</group>
$(layer 'visible="0"' 2)
<objectgroup name="notes" visible="0"><object id="1" x="8" y="8" width="16" height="16"/></objectgroup>
</map>
END

# Tiled's own rendering of that map, as a map of one layer in which every cell is its own tile.
tmxrasterizer --no-smoothing data/scenery/m.tmx padded.png
convert padded.png -crop 256x208+5+5 +repage data/scenery/whole.png # layers stick out by 5 pixels
cat >data/scenery/whole.tmx <<END
$map_start
<tileset firstgid="1" name="whole" tilewidth="8" tileheight="8"><image source="whole.png"/></tileset>
$(layer '' 'i + 1')
</map>
END
tiled --export-map json data/scenery/whole.tmx data/scenery/m.tmj
expect

tiled --embed-tilesets --export-map json data/scenery/m.tmx data/scenery/m.tmj
check "embedded tilesets"

tiled --export-map json data/scenery/m.tmx data/scenery/m.tmj
if compile 2>message.txt; then
    echo "an XML tileset was accepted" >&2
    exit 1
fi
grep 'marks.tsx:1: this is XML' message.txt
cmp assets.bin expected.bin

tiled --export-tileset json data/scenery/marks.tsx data/scenery/marks.tsj
sed -i 's/marks\.tsx/marks.tsj/' data/scenery/m.tmj
check "an external tileset"

# check_format COMPRESSION DATA: Tiled saves every layer in the format of the last that it read.
check_format() {
    empty="<layer width=\"32\" height=\"26\"><data encoding=\"base64\" compression=\"$1\">"
    sed "s|</map>|$empty$2</data></layer>&|" data/scenery/m.tmx >data/scenery/packed.tmx
    tiled --embed-tilesets --minimize --export-map json data/scenery/packed.tmx data/scenery/m.tmj
    grep -q "\"compression\":\"$1\",\"data\":\"" data/scenery/m.tmj
    check "base64 $1"
}
check_format "" "$(head -c $((32 * 26 * 4)) /dev/zero | base64 -w 0)"
check_format gzip "$(head -c $((32 * 26 * 4)) /dev/zero | gzip | base64 -w 0)"
check_format zlib eJztwQEBAAAAgiD/r25IQAEAAHwYDQAAAQ== # the same zeros

touch -d 2000-01-01 asset_ids.h
compile
[ "$(date -r asset_ids.h +%Y)" = 2000 ] || {
    echo "an unchanged header was rewritten" >&2
    exit 1
}
