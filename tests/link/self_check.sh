#!/bin/sh
# Usage: self_check.sh CHECKER BUILD_FOLDER REPLAY
# The build's check of a new ROM notices a function that does the wrong thing.
set -eu
checker=$1 build=$2 replay=$3
# shellcheck source=tests/support/scratch.sh
. "$(dirname "$0")/../support/scratch.sh"

cp "$build/thetawing.rom" "$build/thetawing.sym" .
"$checker" thetawing.rom "$replay"

# The function is in the fixed area, which is the start of the file, and now returns at once.
address=$(sed -n 's/^buttons_update: equ \([0-9A-Fa-f]*\)h$/0x\1/p' thetawing.sym)
printf '\311' | dd of=thetawing.rom bs=1 seek=$((address - 0x4000)) conv=notrunc status=none
if "$checker" thetawing.rom "$replay" 2>said; then
    fail "a broken ROM passed"
fi
grep -q 'tick 0: byte 0 of buttons' said || fail "it said: $(cat said)"
