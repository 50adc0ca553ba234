#!/bin/sh
# Usage: installed_copies.sh BUILD_FOLDER OTHER_PREFIX
# Installs and packages the build, and plays every copy from another folder.
set -eu

build=$1
other=$2
# shellcheck source=tests/package/common.sh
. "$(dirname "$0")/common.sh"

install_and_package() {
    quietly cmake --install "$build" --prefix "$work/my games"
    quietly cpack --config "$build/CPackConfig.cmake" -B packages
    dpkg-deb --extract packages/thetawing_*.deb deb
    mkdir tar
    tar -xzf packages/thetawing-*.tar.gz -C tar --strip-components 1
    dpkg-deb --field packages/thetawing_*.deb Depends | grep -q libsdl2 ||
        fail "the .deb does not depend on SDL2"
}

check_files() {
    for file in man/man6/thetawing.6 applications/thetawing.desktop \
        icons/hicolor/64x64/apps/thetawing.png doc/thetawing/copyright; do
        [ -s "$1/share/$file" ] || fail "$1 lacks $file"
    done
}

check_plays() {
    "$1/bin/thetawing" replay still.twr --headless --screenshot still.png >result.txt
    cmp result.txt expected.txt || fail "$1 plays differently"
    cmp still.png expected.png || fail "$1 draws differently"
    rm still.png
}

# The game misses its audio device only once its window and font are ready.
check_opens_its_window() {
    : >said.txt
    SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=none "$1/bin/thetawing" --record played.twr \
        2>said.txt &
    game=$!
    until grep -q silently said.txt; do
        kill -0 "$game" || fail "$1 did not start: $(cat said.txt)"
        sleep 0.1
    done
    kill "$game"
    wait "$game" || fail "$1 did not quit cleanly"
    rm played.twr
}

check_manual() {
    page="$1/share/man/man6/thetawing.6"
    [ -z "$(groff -man -ww -z "$page" 2>&1)" ] || fail "groff finds fault with the man page"
    words=$("$1/bin/thetawing" --help | sed -n 's/^  \([a-z]\+\) .*/\1/p; s/^ \+--\([a-z]\+\).*/\1/p')
    [ -n "$words" ] || fail "--help lists nothing"
    for word in $words; do
        grep -Eq "^\.BI? \"?(\\\\-\\\\-)?$word" "$page" || fail "the man page leaves out $word"
    done
    desktop-file-validate "$1/share/applications/thetawing.desktop"
}

# Only Theta is faster in the other build, so Delta must end the same.
printf 'thetawing replay 1\nstart run\nship delta\n1800 fire\n' >still.twr
printf 'thetawing replay 1\n10 none\n' >glance.twr
"$build/thetawing" replay still.twr --headless --screenshot expected.png >expected.txt
install_and_package

for prefix in "$work/my games" deb/usr tar "$other"; do
    check_files "$prefix"
    check_plays "$prefix"
    check_opens_its_window "$prefix"
done
for prefix in "$work/my games" deb/usr tar; do
    cmp "$prefix/share/thetawing/thetawing.rom" "$build/thetawing.rom"
    cmp "$prefix/share/thetawing/thetawing.html" "$build/thetawing.html"
done
check_manual deb/usr

# A mod needs nothing but the installed files.
quietly tar/bin/thetawing mod new reef
quietly deb/usr/bin/thetawing rom --mod reef -o reef.rom
"$build/thetawing" rom --mod reef -o - | cmp - reef.rom
quietly deb/usr/bin/thetawing web --mod reef -o reef.html
grep -q 'data-mod="reef"' reef.html || fail "the page lacks the mod"
if "$other/bin/thetawing" web -o other.html 2>said.txt || ! grep -q 'without the page' said.txt; then
    fail "a copy with no page did not say so: $(cat said.txt)"
fi

# It finds its own cartridge, and shows it in a window.
quietly env SDL_AUDIODRIVER=dummy xvfb-run -a tar/bin/thetawing replay glance.twr --msx
rm tar/share/thetawing/thetawing.rom
if SDL_VIDEODRIVER=dummy tar/bin/thetawing replay glance.twr --msx 2>said.txt ||
    ! grep -q thetawing.rom said.txt; then
    fail "a missing cartridge was not reported: $(cat said.txt)"
fi
