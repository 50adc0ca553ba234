#!/bin/sh
# Usage: install-packages.sh play|msx|web|test
# Installs the missing packages of packages.txt with apt, or lists them where there is no apt.
set -eu

case ${1:-} in
play) purposes='play' ;;
msx) purposes='play|msx' ;;
web) purposes='play|web' ;;
test) purposes='play|msx|web|test' ;;
*)
    echo "usage: install-packages.sh play|msx|web|test" >&2
    exit 2
    ;;
esac
wanted=$(awk "/^($purposes) / { printf \" %s\", \$2 }" "$(dirname -- "$0")/packages.txt")

if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "There is no apt here. If the build fails, install the equivalents of these Debian packages:"
    echo " $wanted"
    exit 0
fi

# With what each provides: some builds of nodejs hold npm, and conflict with its package.
installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package} ${Provides}\n' |
    awk '$1 == "installed" { gsub(/,/, ""); printf " %s ", $0 }')
set --
for package in $wanted; do
    case $installed in
    *" $package "*) ;;
    *) set -- "$@" "$package" ;;
    esac
done
if [ $# -eq 0 ]; then
    exit 0
fi

if [ "$(id -u)" -eq 0 ]; then
    as_root='env'
elif command -v sudo >/dev/null; then
    as_root='sudo env'
else
    echo "Packages are missing, and there is no sudo. As root, run: apt-get install $*" >&2
    exit 1
fi

echo "Installing with apt, as root: $*"
# One unreachable source fails the update, though the others may have every package.
$as_root apt-get -qq update || echo "Going on with the package lists that there are."
$as_root DEBIAN_FRONTEND=noninteractive apt-get -qq install --yes --no-install-recommends "$@"
