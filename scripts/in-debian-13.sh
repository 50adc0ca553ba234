#!/bin/sh
# Usage: in-debian-13.sh FOLDER [COMMAND...]
# Runs COMMAND, or else "./run test", on a copy of this checkout in a fresh Debian 13. The system is
# made in FOLDER with debootstrap, from this computer's Debian mirror. A later run uses it again,
# and builds only what has changed. Needs root.
set -eu

if [ $# -eq 0 ] || [ "$(id -u)" -ne 0 ]; then
    echo "usage, as root: in-debian-13.sh FOLDER [COMMAND...]" >&2
    exit 2
fi
root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
system=$(realpath -m -- "$1")
shift
[ $# -gt 0 ] || set -- ./run test

if [ ! -x "$system/usr/bin/apt-get" ]; then
    # shellcheck disable=SC2016 # apt expands it
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)
    debootstrap --variant=minbase trixie "$system" ${mirror:+"$mirror"}
fi

# npm there trusts what this computer does, such as an office's proxy.
cp /etc/ssl/certs/ca-certificates.crt "$system/etc/outside.crt"

# By content and not by date, so that the build sees what differs from the last checkout.
mkdir -p "$system/thetawing"
rsync --recursive --links --perms --checksum --delete --exclude /build --exclude /.git \
    --filter ':- .gitignore' "$root/" "$system/thetawing"

# The mounts are private, and go when the command ends.
# shellcheck disable=SC2016 # the inner shell expands them
exec unshare --mount sh -ec '
    mount -t proc proc "$0/proc"
    mount --rbind /dev "$0/dev"
    exec chroot "$0" env --chdir /thetawing --ignore-environment HOME=/root LANG=C.UTF-8 \
        NODE_EXTRA_CA_CERTS=/etc/outside.crt PATH=/usr/sbin:/usr/bin "$@"' "$system" "$@"
