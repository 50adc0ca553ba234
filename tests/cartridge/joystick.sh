#!/bin/sh
# The cartridge reads a joystick: openMSX makes one out of keys that the MSX's keyboard does not
# pass to the game, and xdotool presses them. Needs a 640x480 X display.
# Usage: joystick.sh BUILD_DIR
set -eu
build=$1
# shellcheck source=tests/support/scratch.sh
. "$(dirname "$0")/../support/scratch.sh"

address=$(sed -n 's/^buttons: equ \([0-9A-Fa-f]*\)h$/0x\1/p' "$build/thetawing.sym")
ticks=$(sed -n 's/^msx_read_buttons: equ \([0-9A-Fa-f]*\)h$/0x\1/p' "$build/thetawing.sym")
cat >"$work/script.tcl" <<EOF
set renderer SDL
set throttle off
foreach {line key} {up F1 down F2 left F3 right F4 triga F5 trigb F6} {
    unbind_default \$key
    set keyjoystick1.\$line \$key
}
plug joyporta keyjoystick1
proc report {} {
    if {[file exists done]} exit
    set ::throttle on
    close [open "held-[peek16 $address]" w]
}
after time 4 {debug set_bp $ticks {} report}
EOF

OPENMSX_HOME=$work SDL_AUDIODRIVER=dummy SDL_VIDEODRIVER=x11 timeout 100 \
    openmsx -machine C-BIOS_MSX1_JP -cart "$build/thetawing.rom" -script script.tcl >log 2>&1 &

# await MASK: until the game holds just these buttons.
await() {
    rm -f "held-$1"
    for _ in $(seq 300); do
        [ -e "held-$1" ] && return
        sleep 0.1
    done
    echo "the game never held buttons $1" >&2
    cat log >&2
    touch 'done'
    exit 1
}

await 0
xdotool mousemove 320 240 # with no window manager, keys go where the pointer is
mask=1
for key in F1 F2 F3 F4 F5 F6; do
    xdotool keydown $key
    await $mask
    xdotool keyup $key
    await 0
    mask=$((mask * 2))
done
touch 'done'
wait
