#!/bin/sh
# Usage: outputs.sh GAME PILOT [cartridge]
# Every command that writes a file: what it may not replace, and "-". With `cartridge`, the commands
# that need the ROM.
set -eu

game=$1 pilot=$2
# shellcheck source=tests/support/scratch.sh
. "$(dirname "$0")/../support/scratch.sh"
export XDG_DATA_HOME="$work/data" SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy

printf 'thetawing replay 1\nstart run\n6 fire\n' >a.twr

# refused TEXT COMMAND...: it exits with 1, and says the text.
refused() {
    text=$1
    shift
    status=0
    "$@" 2>said.txt || status=$?
    if [ $status -ne 1 ] || ! grep -qF -- "$text" said.txt; then
        fail "'$*' exited with $status, and did not say '$text': $(cat said.txt)"
    fi
}

# spared FILE TEXT COMMAND...
spared() {
    file=$1
    shift
    cp "$file" before
    refused "$@"
    cmp before "$file" || fail "'$*' changed $file"
}

# guards COMMAND...: the output's path is its last word.
guards() {
    printf 'thetawing scores 2\n' >scores.txt
    spared scores.txt "scores.txt: this file exists and is not" "$@" scores.txt
    refused "absent/x: No such file" "$@" absent/x
}

# writes EXTENSION COMMAND...: "-" gives what a file gets, and that file can be written again.
writes() {
    made=made.$1
    shift
    cp a.twr "$made"
    spared "$made" "this is a replay" "$@" "$made"
    rm "$made"
    "$@" - >"$made" 2>said.txt
    [ ! -e ./- ] || fail "'$*' made a file called -"
    cp "$made" piped
    chmod 640 "$made"
    "$@" "$made" >/dev/null
    cmp piped "$made" || fail "'$* -' wrote something else"
    [ "$(stat -c %a "$made")" = 640 ] || fail "'$*' changed the file's permissions"
}

no_command_replaces_its_input() {
    ln -s a.twr soft.twr
    ln a.twr hard.twr
    for name in a.twr ./a.twr soft.twr hard.twr; do
        for option in --screenshot --gif --record; do
            spared a.twr "reads that file" "$game" replay a.twr $option $name
        done
    done
    "$game" mod new reef >/dev/null
    picture=$(find reef/sprites -name '*.png' | head -n 1)
    spared "$picture" "reads that file" "$game" replay a.twr --mod reef --screenshot "$picture"
    "$game" aim dump ratio >mine.csv
    spared mine.csv "reads that file" "$game" lab --custom mine.csv --csv mine.csv
}

no_command_replaces_a_file_of_another_kind() {
    cp a.twr b.twr
    spared b.twr "this is a replay, which a GIF may not" "$game" replay --gif b.twr a.twr
    printf '\357\273\277# mine\r\n\r\nTHETAWING Replay 1\r\n' >notes.png
    spared notes.png "this is a replay" "$game" replay a.twr --screenshot notes.png
    for option in --screenshot --gif --record; do
        guards "$game" replay a.twr $option
    done
    for option in --screenshot --gif --csv; do
        guards "$game" lab $option
    done
    guards "$game" play --record
    guards "$game" music title --wav
    guards "$game" aim picture radar
    guards "$game" aim report --heatmap
    guards "$game" aim choose --plot
    guards "$pilot" record demo
}

a_file_of_the_same_kind_or_an_empty_one_is_replaced() {
    : >empty
    "$game" replay a.twr --screenshot empty
    "$game" replay a.twr --screenshot empty
    "$game" replay a.twr --record b.twr
    grep -q '^result ' b.twr || fail "the recording was not written"
}

two_outputs_never_share_a_file() {
    refused "two outputs" "$game" replay a.twr --screenshot both --gif ./both
    refused "two outputs" "$game" replay a.twr --screenshot - --gif -
    [ ! -e both ] || fail "one of them was written"
}

a_dash_is_standard_output() {
    writes png "$game" replay a.twr --headless --screenshot
    grep -q '^tick 6 ' said.txt || fail "the result did not go to standard error"
    writes gif "$game" replay a.twr --gif
    writes wav "$game" music title --seconds 1 --wav
    writes csv "$game" lab --ticks 1 --csv
    "$game" replay a.twr --record - | grep -q '^result ticks 6 ' || fail "no recording was printed"
}

a_failed_write_to_standard_output_fails() {
    refused "No space left" "$game" replay a.twr --screenshot - >/dev/full
    refused "No space left" "$game" replay a.twr --headless >/dev/full
    refused "No space left" "$game" replay --help >/dev/full
    refused "standard output" "$game" music title --seconds 1 --wav - >&-
}

the_cartridges_commands_do_the_same() {
    spared a.twr "reads that file" "$game" profile a.twr --csv a.twr
    guards "$game" profile a.twr --csv
    writes rom "$game" rom -o
    cp a.twr other.sym
    spared other.sym "this is a replay" "$game" rom -o other.rom
    "$game" rom -o made.rom
    writes svg "$game" profile a.twr --csv table --plot
}

if [ "${3-}" = cartridge ]; then
    the_cartridges_commands_do_the_same
else
    no_command_replaces_its_input
    no_command_replaces_a_file_of_another_kind
    a_file_of_the_same_kind_or_an_empty_one_is_replaced
    two_outputs_never_share_a_file
    a_dash_is_standard_output
    a_failed_write_to_standard_output_fails
fi
