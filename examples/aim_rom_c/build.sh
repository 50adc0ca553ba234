#!/bin/sh
# Usage: build.sh [PREFIX]
# Writes turret.rom in the current folder. PREFIX is where Theta Wing is installed.
set -eu
here=$(dirname "$0")
prefix=${1:-/usr/local}
aim=$prefix/share/thetawing/aim

sdasz80 -o start.rel "$here/start.s"
for twin in radar polar; do
    sdasz80 -I"$aim" -I"$aim/z80" -o $twin.rel "$aim/z80/$twin.s"
done
sdcc -mz80 -c "$aim/mover.c"
sdcc -mz80 -I"$prefix/include" -c "$here/turret.c"

# The start-up code comes first, for the cartridge's header must be at 4000h.
sdcc -mz80 --no-std-crt0 --code-loc 0x4000 -Wl-b_PAGES=0x6000 --data-loc 0xC000 -o turret.ihx \
    start.rel turret.rel radar.rel polar.rel mover.rel "$aim/z80/page_check.rel"
makebin -s 32768 -o 16384 turret.ihx turret.rom
