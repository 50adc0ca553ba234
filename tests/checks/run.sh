#!/bin/sh
# Usage: run.sh SCRIPT
# ./run plays whatever is wrong with the cartridge's tools or the page's, and ./run web opens the
# page. A stand-in for CMake fails as told.
set -eu

script=$1
# shellcheck source=tests/support/scratch.sh
. "$(dirname "$0")/../support/scratch.sh"
mkdir bin scripts build
cp "$script" run

stand_in() {
    printf '#!/bin/sh\n%s\n' "$2" >"$1"
    chmod +x "$1"
}

stand_in scripts/install-packages.sh 'exit 1'
stand_in build/thetawing 'echo played'
stand_in bin/npm 'mkdir node_modules'
stand_in bin/xdg-open 'echo opened'
touch package-lock.json
stand_in bin/ctest 'echo tested'
# shellcheck disable=SC2016 # the stand-in expands them
stand_in bin/cmake '
[ "$1" != --build ] || exec test -z "$(grep "$FAILS_WITH:BOOL=ON" build/CMakeCache.txt)"
for option; do
    name=${option#-D}
    [ "$name" = "$option" ] || sed -i "s/^\(${name%=*}:BOOL=\).*/\1${name#*=}/" build/CMakeCache.txt
done'

# expect FAILS_WITH OUTPUT CARTRIDGE [ARGUMENT]: after "./run test", with a build that fails while
# that option is on.
expect() {
    printf 'THETAWING_%s:BOOL=ON\n' CARTRIDGE WEB TESTS WERROR >build/CMakeCache.txt
    said=$(FAILS_WITH=$1 PATH=$work/bin:$PATH ./run ${4:+"$4"} 2>log) || true
    if [ "$said" != "$2" ] || ! grep -q "CARTRIDGE:BOOL=$3" build/CMakeCache.txt; then
        fail "failing with $1, ./run ${4:-} said '$said': $(cat log build/CMakeCache.txt)"
    fi
}

expect NOTHING played ON
expect WERROR played ON
expect CARTRIDGE played OFF
expect WEB played OFF
stand_in scripts/install-packages.sh 'exit 0'
expect NOTHING tested ON test
expect WERROR '' ON test
expect NOTHING '' ON web
touch build/thetawing.html
expect NOTHING opened ON web
