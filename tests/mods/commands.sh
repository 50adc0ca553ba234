#!/bin/sh
# Usage: commands.sh BUILD_FOLDER SOURCE_FOLDER
# Mods through the command line, from `mod new` to a cartridge and a friend's computer.
set -eu

game=$1/thetawing
source=$2
# shellcheck source=tests/package/common.sh
. "$source/tests/package/common.sh"

# refused TEXT COMMAND...: it fails, and says the text.
refused() {
    text=$1
    shift
    if "$game" "$@" >/dev/null 2>said.txt || ! grep -qF -- "$text" said.txt; then
        fail "'$*' did not say '$text': $(cat said.txt)"
    fi
}

typed() {
    printf 'thetawing replay 1\nstart practice\nstage %s\n40 none\n%s fire\n' "$1" "$2"
}

the_starter_works_and_is_never_overwritten() {
    quietly "$game" mod new "my reef"
    cmp "my reef/palette.gpl" "$source/data/palette.gpl"
    "$game" mod check "my reef" >report.txt 2>said.txt
    [ ! -s said.txt ] || fail "the starter has warnings: $(cat said.txt)"
    grep -q 'KB; the cartridge is 1 MB' report.txt || fail "no room reported: $(cat report.txt)"
    refused "not an empty folder" mod new "my reef"
    "$game" music --mod "my reef" | grep -q '^first ' || fail "the mod's tune is not listed"
}

the_plain_cartridge_is_the_builds() {
    "$game" rom -o plain.rom
    cmp plain.rom "$game.rom"
    cmp plain.sym "$game.sym"
    refused "must end in .rom" rom -o run.twr
    refused "the game's own cartridge" rom --mod "my reef" -o "$game.rom"
}

a_recording_plays_with_or_without_its_mod() {
    typed 1 300 >typed.twr
    "$game" replay typed.twr --mod "my reef" --record run.twr --screenshot made.png --headless >made.txt
    grep -q '^mod my_reef$' run.twr || fail "the recording does not name its mod"
    "$game" replay run.twr --screenshot stored.png 2>said.txt
    grep -q "the mod 'my_reef', which is not here" said.txt || fail "no notice: $(cat said.txt)"
    cmp stored.png made.png
    refused "needs the mod 'my_reef'" lockstep run.twr

    mkdir -p data/thetawing/mods
    cp -R "my reef" data/thetawing/mods
    "$game" replay run.twr --headless 2>&1 | cmp - made.txt
    typed 2 1 >typed.twr
    refused "the stage must be a whole number from 1 to 1" replay typed.twr --mod "my reef" --headless
}

# More sprites than there are ids, and more scenery than 1 MB holds.
sixteen_stages_fill_a_cartridge_of_2_mb() {
    mkdir -p long/waves long/scenery long/sprites
    cp -R "$source/tests/mods/tiny/bosses" "$source/tests/mods/tiny/sprites" long
    cp "$source/tests/mods/version-1/scenery/coast.png" long/scenery
    for stage in $(seq 16); do
        echo "s$stage" >>long/stages.txt
        map=$source/tests/mods/tiny/scenery/void.tmj
        [ "$stage" -le 10 ] || map=$source/tests/mods/version-1/scenery/coast.tmj
        sed "s/\"opacity\": *1/\"offsety\": $stage/" "$map" >"long/scenery/m$stage.tmj"
        for sprite in $(seq 14); do
            cp long/sprites/raft.png "long/sprites/s${stage}_$sprite.png"
            echo "enemy e$sprite sprite s${stage}_$sprite"
        done >enemies.txt
        sed -e "s/^stage void/stage m$stage/" -e '/^stage/r enemies.txt' \
            "$source/tests/mods/tiny/waves/tiny.waves" >"long/waves/s$stage.waves"
    done
    quietly "$game" rom --mod long -o long.rom
    [ "$(wc -c <long.rom)" -eq 2097152 ] || fail "the cartridge did not grow to 2 MB"
    typed 16 200 >typed.twr
    quietly "$game" lockstep typed.twr --mod long
}

the_data_of_version_1_loads() {
    typed 1 600 >typed.twr
    quietly "$game" replay typed.twr --mod "$source/tests/mods/version-1" --headless
    if git -C "$source" archive -o "$work/old.tar" fcbc357 data 2>/dev/null; then
        mkdir old
        tar -xf old.tar -C old
        quietly "$game" mod check old/data
    else
        echo "no history here, so only the sample of version 1 was loaded"
    fi
}

the_starter_works_and_is_never_overwritten
the_plain_cartridge_is_the_builds
a_recording_plays_with_or_without_its_mod
sixteen_stages_fill_a_cartridge_of_2_mb
the_data_of_version_1_loads
