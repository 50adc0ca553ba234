#!/bin/sh
# Usage: install_packages.sh SCRIPT
# The installer on made-up machines: its PATH holds stand-ins for apt and sudo, and little else.
set -eu

script=$1
# shellcheck source=tests/support/scratch.sh
. "$(dirname "$0")/../support/scratch.sh"
mkdir "$work/bin"
for tool in awk dirname env; do
    ln -s "$(command -v $tool)" "$work/bin"
done

stand_in() {
    printf '#!/bin/sh\n%s\n' "$2" >"$work/bin/$1"
    chmod +x "$work/bin/$1"
}

# expect PURPOSE STATUS PATTERN
expect() {
    status=0
    said=$(PATH=$work/bin "$script" "$1" 2>&1) || status=$?
    # shellcheck disable=SC2254 # it is a pattern
    case $status:$said in
    $2:$3) ;;
    *)
        echo "FAILED: $1 should exit $2 saying '$3', but exited $status saying: $said" >&2
        exit 1
        ;;
    esac
}

expect msx 0 'There is no apt*libsdl2-dev*openmsx cbios'

# Everything is installed but SDCC, which was removed, and openMSX.
awk '/^[a-z]/ && $2 != "openmsx" { print ($2 == "sdcc" ? "config-files" : "installed"), $2 }' \
    "$(dirname "$script")/packages.txt" >"$work/packages"
stand_in dpkg-query "awk 1 '$work/packages'"
stand_in apt-get 'echo "apt-get $*"'
stand_in id 'echo 0'
expect play 0 'Installing*: sdcc?apt-get*update*apt-get*install*recommends sdcc'
expect test 0 'Installing*: sdcc openmsx?apt-get*'

stand_in id 'echo 1000'
expect play 1 '*no sudo*apt-get install sdcc'
stand_in sudo 'echo "sudo $*"'
expect play 0 'Installing*sudo*apt-get*update*sudo*apt-get*install*sdcc'

stand_in sudo 'exit 100'
expect play 100 'Installing*'

echo 'installed sdcc' >>"$work/packages"
expect play 0 ''

grep -v npm "$work/packages" >"$work/others"
stand_in dpkg-query "awk 1 '$work/others'"
expect web 100 'Installing*: npm*'
echo 'installed nodejs npm, nodejs-doc' >>"$work/others"
expect web 0 ''
