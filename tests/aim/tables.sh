#!/bin/sh
# tables.sh THETAWING TABLE_CHECK: generated radar tables build and answer rightly.
set -eu
thetawing=$1 check=$2
# shellcheck source=tests/support/scratch.sh
. "$(dirname "$0")/../support/scratch.sh"

check_on_z80() {
    sdcc -mz80 --no-std-crt0 --code-loc 0x123 --data-loc 0xE000 -o radar.ihx radar.rel
    "$check" radar.ihx "$@"
}

# check_grid CELL DIRECTIONS [--quarter]
check_grid() {
    echo "grid $*"
    "$thetawing" aim table --cell "$1" --directions "$2" ${3:+"$3"} --format c >radar.c
    gcc -std=c99 -Wall -Wextra -Wconversion -Werror -shared -fPIC -o radar.so radar.c
    "$check" ./radar.so "$@"
    sdcc -mz80 --Werror -c radar.c
    STRIDE=13 check_on_z80 "$@"
    check_assembly "$@"
}

check_assembly() {
    "$thetawing" aim table --cell "$1" --directions "$2" ${3:+"$3"} --format asm >lookup.s
    "$thetawing" aim table --cell "$1" --directions "$2" ${3:+"$3"} --format z80 >lookup.asm
    sdasz80 -o radar.rel lookup.s
    check_on_z80 "$@"

    # The other two assemblers must make the bytes that were just checked, after their first jump.
    printf '\torg 123h - 3\n\tinclude "lookup.asm"\n' >program.asm
    pasmo program.asm pasmo.bin
    z80asm -o z80asm.bin program.asm
    cmp pasmo.bin z80asm.bin
    makebin -s 65536 radar.ihx sdas.bin
    cmp -n "$(($(wc -c <pasmo.bin) - 3))" -i 3:$((0x123)) pasmo.bin sdas.bin
}

check_grid 16 32
check_grid 4 256 --quarter
check_grid 7 30
check_grid 128 4
check_grid 13 20 --quarter

# Each size of cell has code of its own.
check_assembly 1 8 --quarter
check_assembly 2 256
check_assembly 8 24 --quarter
check_assembly 16 32 --quarter
check_assembly 32 16
check_assembly 64 64 --quarter
