#!/bin/sh
# The gallery of docs/waves.md, taken from the page itself.
# Usage: scripts/gallery.sh mod FOLDER    writes a mod whose boss has a phase for each pattern
#        scripts/gallery.sh pictures      draws the page's pictures again; it needs ImageMagick
set -eu

root=$(dirname "$0")/..
page=$root/docs/waves.md
picture_tick=220 # from a start at the phase

# The name of each pattern is that of its picture.
patterns() {
    sed -n 's|^!\[.*\](images/gallery/\(.*\)\.png)$|\1|p' "$page"
}

write_mod() {
    mkdir -p "$1/waves"
    echo gallery >"$1/stages.txt"
    {
        echo 'stage coast method radar-fine'
        awk '/^## / { inside = $2 == "Gallery" } /^```/ { code = !code; next } inside && code' "$page"
        echo 'boss none sky black'
        for name in $(patterns); do
            printf 'phase "%s" seconds 4 place 128 64 sprite emitter fires %s\nend\n' "$name" "$name"
        done
    } >"$1/waves/gallery.waves"
}

draw_pictures() {
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    write_mod "$work/gallery"
    mkdir -p "$root/docs/images/gallery"
    phase=0
    for name in $(patterns); do
        phase=$((phase + 1))
        printf 'thetawing replay 1\nphase %d\ninvincible yes\n%d none\n' $phase $picture_tick >"$work/run.twr"
        "$root/build/thetawing" replay "$work/run.twr" --mod "$work/gallery" --screenshot "$work/shot.png"
        convert "$work/shot.png" -strip "PNG8:$root/docs/images/gallery/$name.png"
    done
}

case ${1-}:$# in
mod:2) write_mod "$2" ;;
pictures:1) draw_pictures ;;
*)
    sed -n 's/^# \(Usage:\|      \)/\1/p' "$0" >&2
    exit 2
    ;;
esac
