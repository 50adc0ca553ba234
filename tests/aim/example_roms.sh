#!/bin/sh
# example_roms.sh THETAWING LIBRARY_BUILD_DIR SOURCE_DIR: the two example cartridges build by their
# one command, and in openMSX fire as the radar's definition says.
set -eu
thetawing=$1 library=$2 source=$3
# shellcheck source=tests/support/scratch.sh
. "$(dirname "$0")/../support/scratch.sh"

check_rom() {
    [ "$(wc -c <turret.rom)" = 16384 ] || fail "$1: not 16 KB"
    HOME=$work SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy timeout 60 openmsx \
        -machine C-BIOS_MSX1_JP -cart turret.rom -script "$source/tests/aim/example_roms.tcl" >log 2>&1
    awk 'function cell(pixels) { return int((pixels + 8 + 256) / 16) - 16 }
        function near(got, wanted) { return got - wanted < 1.1 && wanted - got < 1.1 }
        {
            step = atan2(0, -1) / 16
            angle = int(atan2(cell($2), cell($1)) / step + 32.5) * step
            right += near($3, 16 * 3 * cos(angle)) && near($4, 16 * 3 * sin(angle))
            sides += $1 < 0 ? -1 : 1
        }
        END { exit !(right == 2 && sides == 0) }' result || fail "$1: $(cat result)"
    rm turret.rom result
}

cmake --install "$library" --prefix "$work/prefix" >/dev/null
"$source/examples/aim_rom_c/build.sh" "$work/prefix"
check_rom C
"$source/examples/aim_rom_asm/build.sh" "$thetawing"
z80asm -o other.rom "$source/examples/aim_rom_asm/turret.asm"
cmp turret.rom other.rom
check_rom assembly
