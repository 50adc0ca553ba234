#!/bin/sh
# Usage: other_build.sh SOURCE_FOLDER PREFIX
# Installs a build that is unlike the main one: a git clone in a path with spaces, compiled by clang,
# with no cartridge, no tools for the page and a faster ship. The clone is deleted afterwards.
set -eu

source=$1
prefix=$2
# shellcheck source=tests/package/common.sh
. "$(dirname "$0")/common.sh"
unset GIT_DIR GIT_INDEX_FILE GIT_WORK_TREE
checkout="$work/my games/theta wing"

# Through a repository of its own, so that changes not yet committed are tested too.
git init -q --bare origin
set -- git -C "$source" --git-dir "$work/origin" --work-tree "$source"
"$@" add --all
"$@" -c user.name=test -c user.email=test commit -q -m "The tree under test"
git clone -q origin "$checkout"

rm -rf "$prefix"
quietly cmake -S "$checkout" -B "$checkout/build" -G Ninja -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_C_COMPILER=clang -DCMAKE_C_FLAGS=-DSHIP_SPEED=21 -DTHETAWING_CARTRIDGE=OFF \
    -DTHETAWING_WERROR=ON
quietly cmake --build "$checkout/build"
quietly cmake --install "$checkout/build" --prefix "$prefix"
