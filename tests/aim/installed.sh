#!/bin/sh
# installed.sh LIBRARY_BUILD_DIR SOURCE_DIR: the installed library works without this project.
set -eu
library=$1 source=$2
# shellcheck source=tests/support/scratch.sh
. "$(dirname "$0")/../support/scratch.sh"

cmake --install "$library" --prefix "$PWD/prefix" >/dev/null
cp -R "$source/examples/turret" turret
expected="straight at it: miss
with lead: hit"

cmake -S turret -B turret/build -G Ninja -DCMAKE_PREFIX_PATH="$PWD/prefix" >/dev/null
cmake --build turret/build >/dev/null
[ "$(turret/build/turret)" = "$expected" ] || fail "the example, built by CMake"

pkg-config --cflags --libs "$(find "$PWD/prefix" -name thetawing-aim.pc)" |
    xargs gcc -o turret/turret turret/turret.c
[ "$(turret/turret)" = "$expected" ] || fail "the example, built with pkg-config"

cd prefix/share/thetawing/aim
for file in *.c; do
    sdcc -mz80 --Werror --max-allocs-per-node 100 -c "$file"
done
for file in z80/*.s; do
    sdasz80 -Iz80 -o twin.rel "$file"
done
sdcc -mz80 -S -DAIM_EXACT_REGISTER=0x6800 radar_exact.c
grep -q 0x6800 radar_exact.asm || fail "another cartridge's mapper register is ignored"
