# shellcheck shell=sh
# Sourced by the aim scripts: moves to a scratch folder and defines `fail`.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}
