#!/bin/sh
# Usage: music_command.sh THETAWING. Checks `thetawing music` as a user runs it.
set -eu

program=$1
# shellcheck source=tests/support/scratch.sh
. "$(dirname "$0")/../support/scratch.sh"

# expect_failure STATUS MESSAGE ARGUMENT...
expect_failure() {
    wanted=$1 message=$2 status=0
    shift 2
    "$program" music "$@" 2>error || status=$?
    test "$status" -eq "$wanted"
    grep -q -e "$message" error
}

"$program" music >list
grep -Eq '^coast +tune +57\.60 s +loops$' list # 36 bars at 150 crotchets a minute
grep -Eq '^shot +effect .* once$' list

"$program" music Coast --wav coast.wav --seconds 2
test "$(soxi -r coast.wav) $(soxi -c coast.wav) $(soxi -s coast.wav)" = "44100 1 88200"
"$program" music bomb --wav bomb.wav
sox bomb.wav -n stat 2>&1 | grep -Eq '^Maximum amplitude: +0\.[1-9]'

expect_failure 2 'cost.*coast' cost --wav refused.wav
expect_failure 2 '--wav' coast
expect_failure 2 '--seconds' coast --wav refused.wav --seconds 0
expect_failure 1 'missing/card.wav' card --wav missing/card.wav
test ! -e refused.wav
