#!/bin/sh
# Usage: build.sh [THETAWING]
# Writes turret.rom in the current folder. THETAWING is the program, if it is not installed.
set -eu
"${1:-thetawing}" aim source radar --speed 3 >radar.asm
pasmo "$(dirname "$0")/turret.asm" turret.rom
