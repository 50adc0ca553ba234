#!/bin/sh
# Usage: replay_command.sh THETAWING THETAWING_WITH_OTHER_RULES
# `thetawing replay` as a user runs it, and a recording carried to a build whose rules differ.
set -eu

ours=$1
other=$2
samples=$(cd "$(dirname "$0")/samples" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER
export XDG_DATA_HOME="$scratch/data"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# refuses STATUS MESSAGE ARGUMENT...
refuses() {
    wanted=$1
    message=$2
    shift 2
    status=0
    "$@" >out 2>errors || status=$?
    [ "$status" = "$wanted" ] || fail "$* exited with $status"
    grep -qF -- "$message" errors || fail "$* said: $(cat errors)"
    [ ! -s out ] || fail "$* printed a result"
}

typed=$samples/typed-1.twr
result=$("$ours" replay "$typed" --headless --record run.twr)
echo "$result" | grep -Eqx 'tick 600 score [0-9]+ hash [0-9a-f]{8}' || fail "printed: $result"
[ "$("$ours" replay run.twr --headless 2>&1)" = "$result" ] || fail "the recording differs"
[ "$("$ours" replay "$typed" --headless --until 9999)" = "$result" ] || fail "ran past the end"
"$ours" replay "$typed" --headless --until 300 | grep -q '^tick 300 ' || fail "--until is ignored"

[ "$("$other" replay "$typed" --headless)" != "$result" ] || fail "the other rules are the same"
[ "$("$other" replay run.twr --headless 2>errors)" = "$result" ] || fail "the result was lost"
grep -q "recorded under other rules" errors || fail "the stored picture was not announced"

for tick in 1 300 600; do
    "$ours" replay "$typed" --until $tick --screenshot ours.png
    "$other" replay run.twr --until $tick --screenshot stored.png 2>errors
    cmp ours.png stored.png || fail "the stored picture differs at tick $tick"
done
"$other" replay "$typed" --screenshot astray.png
if cmp -s ours.png astray.png; then
    fail "the other rules give the same picture"
fi

"$ours" replay "$typed" --from 280 --until 340 --gif ours.gif
"$other" replay run.twr --from 280 --until 340 --gif stored.gif 2>errors
[ "$(head -c 6 ours.gif)" = GIF89a ] || fail "not a GIF"
cmp ours.gif stored.gif || fail "the stored animation differs"

sed '/^chips/,$d' run.twr >bare.twr
refuses 1 "do not give the recorded result" "$other" replay bare.twr --headless
refuses 1 "cannot be recorded again" "$other" replay run.twr --record run.twr
refuses 1 "absent.twr: No such file" "$ours" replay absent.twr --headless
refuses 1 "absent/a.gif: No such file" "$ours" replay run.twr --headless --gif absent/a.gif
refuses 2 "--from 9 is after --until 8" "$ours" replay run.twr --from 9 --until 8
[ ! -e "$XDG_DATA_HOME" ] || fail "playing a replay unseen touched the player's folder"

# Whatever the rules have become, the version 1 sample ends as its result line says.
stated=$(sed -n 's/^result ticks \(.*\) stage .* hash \(.*\) trail .*/tick \1 hash \2/p' \
    "$samples/recorded-1.twr")
[ "$("$ours" replay "$samples/recorded-1.twr" --headless 2>errors)" = "$stated" ] ||
    fail "the recorded sample no longer plays: $(cat errors)"
