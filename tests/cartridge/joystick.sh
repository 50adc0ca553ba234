#!/bin/sh
# The cartridge reads a joystick in either port, with a mouse in the other. openMSX makes the
# joystick out of keys that mean nothing to the game, and xdotool presses them. Needs a 640x480 X
# display.
# Usage: joystick.sh BUILD_DIR
set -eu
build=$1
# shellcheck source=tests/support/scratch.sh
. "$(dirname "$0")/../support/scratch.sh"

tick=$(sed -n 's/^game_tick: equ \([0-9A-Fa-f]*\)h$/0x\1/p' "$build/thetawing.sym")
echo "set tick $tick" >script.tcl
cat >>script.tcl <<'END'
set renderer [expr {"SDL" in [lindex [openmsx_info setting renderer] 2] ? "SDL" : "SDLGL-PP"}]
set scale_factor 2
set throttle off

# openMSX 20 has a new joystick in place of the old one.
set stick [expr {[info exists msxjoystick1_config] ? "msxjoystick1" : "keyjoystick1"}]
foreach {old new key} {up UP 1 down DOWN 2 left LEFT 3 right RIGHT 4 triga A 5 trigb B 6} {
    set keyjoystick1.$old $key
    dict set bindings $new [list "keyb $key"]
}
set msxjoystick1_config $bindings

proc plug_in {stick_port mouse_port} {
    unplug joyporta
    unplug joyportb
    plug $stick_port $::stick
    plug $mouse_port mouse
}

proc report {} {
    if {[file exists done]} exit
    if {[file exists swap]} {
        plug_in joyportb joyporta
        file rename swap swapped
    }
    set ::throttle on
    close [open "held-[reg hl]" w]
}

plug_in joyporta joyportb
after time 4 {debug set_bp $tick {} report}
END

OPENMSX_HOME=$work SDL_AUDIODRIVER=dummy SDL_VIDEODRIVER=x11 timeout 100 \
    openmsx -machine C-BIOS_MSX1_JP -cart "$build/thetawing.rom" -script script.tcl >log 2>&1 &

# await FILE [COMMAND...]: until openMSX has made the file. Runs the command once a second.
await() {
    file=$1
    shift
    for _ in $(seq 40); do
        "$@"
        for _ in $(seq 20); do
            [ -e "$file" ] && return
            sleep 0.05
        done
    done
    echo "the game never got to $file" >&2
    cat log >&2
    touch 'done'
    exit 1
}

# await_buttons MASK [COMMAND...]: until the game is given just these.
await_buttons() {
    held=held-$1
    shift
    rm -f "$held"
    await "$held" "$@"
}

# press KEY. There is no window manager to give the window the focus.
press() {
    xdotool search --onlyvisible --class openmsx windowfocus || true
    xdotool keyup "$1" sleep 0.1 keydown "$1"
}

try_each_line() {
    key=1
    for mask in 0x1 0x2 0x4 0x8 0x1010 0x2020; do
        # openMSX 20 can miss a key in a new window, so it is pressed again until it is seen.
        await_buttons $((mask)) press $key
        await_buttons 0 xdotool keyup $key
        key=$((key + 1))
    done
}

await_buttons 0
try_each_line
touch swap
await swapped
try_each_line
touch 'done'
wait
