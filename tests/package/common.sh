# shellcheck shell=sh
# Moves to a scratch folder that is also the player's home, with no display.

# shellcheck source=tests/support/scratch.sh
. "$(dirname "$0")/../support/scratch.sh"
export HOME="$work" XDG_DATA_HOME="$work/data"
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER

quietly() {
    "$@" >"$work/log" 2>&1 || {
        tail -n 40 "$work/log" >&2
        fail "$*"
    }
}
