#!/bin/sh
# tables.sh THETAWING TABLE_CHECK: generated radar tables build and answer rightly.
set -eu
thetawing=$1 check=$2
# shellcheck source=tests/support/scratch.sh
. "$(dirname "$0")/../support/scratch.sh"

check_on_z80() {
    sdcc -mz80 --no-std-crt0 --code-loc 0x100 --data-loc 0xE000 -o radar.ihx radar.rel
    "$check" radar.ihx "$@"
}

# check_grid CELL DIRECTIONS [--quarter]
check_grid() {
    echo "grid $*"
    "$thetawing" aim table --cell "$1" --directions "$2" ${3:+"$3"} --format c >radar.c
    "$thetawing" aim table --cell "$1" --directions "$2" ${3:+"$3"} --format asm >lookup.s
    gcc -std=c99 -Wall -Wextra -Wconversion -Werror -shared -fPIC -o radar.so radar.c
    "$check" ./radar.so "$@"
    sdcc -mz80 --Werror -c radar.c
    check_on_z80 "$@"
    sdasz80 -o radar.rel lookup.s
    check_on_z80 "$@"
}

check_grid 16 32
check_grid 4 256 --quarter
check_grid 7 30
check_grid 128 4
check_grid 13 20 --quarter
