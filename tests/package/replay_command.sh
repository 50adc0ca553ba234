#!/bin/sh
# Usage: replay_command.sh THETAWING THETAWING_WITH_OTHER_RULES
# `thetawing replay` as a user runs it, and a recording carried to a build whose rules differ.
set -eu

ours=$1
other=$2
# shellcheck source=tests/package/common.sh
. "$(dirname "$0")/common.sh"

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

typed=typed.twr
printf 'thetawing replay 1\nstart run\n' >$typed
for _ in $(seq 20); do
    printf '23 left fire\n23 right\n14 up\n' >>$typed
done

result=$("$ours" replay $typed --headless --record run.twr)
echo "$result" | grep -Eqx 'tick 1200 score [0-9]+ hash [0-9a-f]{8}' || fail "printed: $result"
[ "$("$ours" replay run.twr --headless 2>&1)" = "$result" ] || fail "the recording differs"
[ "$("$ours" replay $typed --headless --until 9999)" = "$result" ] || fail "ran past the end"
"$ours" replay $typed --headless --until 300 | grep -q '^tick 300 ' || fail "--until is ignored"

printf 'thetawing replay 1\nstage 3\n600 fire\n' >implied.twr
sed '1a start run' implied.twr >stated.twr
[ "$("$ours" replay implied.twr --headless)" = "$("$ours" replay stated.twr --headless)" ] ||
    fail "a stage with no start was ignored"

[ "$("$other" replay run.twr --headless 2>errors)" = "$result" ] || fail "the result was lost"
grep -q "recorded under other rules" errors || fail "the stored picture was not announced"

went_astray=false
for tick in 1 503 743 983 1200; do
    "$ours" replay $typed --until $tick --screenshot ours.png
    "$other" replay run.twr --until $tick --screenshot stored.png 2>errors
    cmp ours.png stored.png || fail "the stored picture differs at tick $tick"
    "$other" replay $typed --until $tick --screenshot astray.png
    cmp -s ours.png astray.png || went_astray=true
done
$went_astray || fail "the other rules give the same pictures"

"$ours" replay $typed --from 960 --until 1020 --gif ours.gif
"$other" replay run.twr --from 960 --until 1020 --gif stored.gif 2>errors
[ "$(head -c 6 ours.gif)" = GIF89a ] || fail "not a GIF"
cmp ours.gif stored.gif || fail "the stored animation differs"

sed '/^chips/,$d' run.twr >bare.twr
refuses 1 "do not give the recorded result" "$other" replay bare.twr --headless
refuses 1 "cannot be recorded again" "$other" replay run.twr --record again.twr
refuses 1 "this cartridge cannot play it" "$other" replay run.twr --msx
refuses 1 "no display" env -u DISPLAY -u WAYLAND_DISPLAY -u XDG_RUNTIME_DIR -u SDL_VIDEODRIVER \
    "$ours" replay run.twr --msx
refuses 2 "takes no other option" "$ours" replay run.twr --msx --until 8
refuses 1 "absent.twr: No such file" "$ours" replay absent.twr --headless
refuses 1 "absent/a.gif: No such file" "$ours" replay run.twr --headless --gif absent/a.gif
refuses 2 "--from 9 is after --until 8" "$ours" replay run.twr --from 9 --until 8
[ ! -e "$XDG_DATA_HOME" ] || fail "playing a replay unseen touched the player's folder"
