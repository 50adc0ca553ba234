# shellcheck shell=sh
# Sourced by a test script: moves to $work, an empty folder that lasts until the script exits.

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work" || exit

fail() {
    echo "FAILED: $*" >&2
    exit 1
}
