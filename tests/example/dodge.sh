#!/bin/sh
# dodge.sh PROGRAM FOLDER: the example game plays, records, and goes the same on its cartridge.
set -eu
dodge=$1 folder=$2
# shellcheck source=tests/support/scratch.sh
. "$(dirname "$0")/../support/scratch.sh"
export XDG_DATA_HOME="$work" SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy

score_of() {
    "$dodge" replay "$1" --headless | cut -d ' ' -f 4
}

[ "$(find "$folder" -name '*.[ch]' -exec cat {} + | wc -l)" -le 250 ] || fail "over 250 lines of C"

# The ship starts straight below the turret, so the first bullet must hit it.
printf 'dodge replay 1\n600 none\n' >still.twr
[ "$(score_of still.twr)" -eq 0 ] || fail "a ship that stands still scored"
[ "$(score_of "$folder/flight.twr")" -ge 10 ] || fail "a ship that circles the turret was hit"

"$dodge" replay "$folder/flight.twr" --record recorded.twr
grep -qx 'level 2' recorded.twr || fail "the recording lost the game's own setting"
"$dodge" replay recorded.twr --headless >played 2>warnings
"$dodge" replay "$folder/flight.twr" --headless | cmp - played || fail "the recording differs"
[ ! -s warnings ] || fail "the recording does not give its own result"

"$dodge" lockstep recorded.twr || fail "lockstep"
"$dodge" profile still.twr | grep -q '^| sound  *| *[1-9]' || fail "the profile has no sound"
"$dodge" music | grep -q '^orbit  *tune .*loops$' || fail "its tune is not listed"

# Live play. The warning shows that the window is open, and that the game has a folder of its own.
mkdir dodge
printf '[keyboard]\nfire = Nokey\n' >dodge/settings.ini
: >said
"$dodge" --level 3 --record live.twr 2>said &
until grep -q "^dodge: settings: there is no key 'Nokey'" said; do
    kill -0 $! || fail "it did not start: $(cat said)"
    sleep 0.1
done
kill $!
wait $!
grep -qx 'level 3' live.twr || fail "live play was not recorded with its option"

printf 'thetawing replay 1\n' >other.twr
if "$dodge" replay other.twr --headless 2>said; then
    fail "it played another game's replay"
fi
grep -q "must be 'dodge replay 1'" said || fail "the refusal does not name the format"
