#!/bin/sh
# Usage: peepholes.sh MEND_SCRIPT SDAS
# What SDCC 4.5's peephole rule 115 gets wrong is undone, and what it gets right is kept.
set -eu
mend=$1
sdas=$2
# shellcheck source=tests/support/scratch.sh
. "$(dirname "$0")/../support/scratch.sh"

# expect REGISTER SOURCE BYTES: the rule has rewritten "ld REGISTER, (hl); ld a, SOURCE;
# or a, REGISTER", and the object must hold BYTES.
expect() {
    {
        printf '\t.area _CODE\n\tld\ta, %s\n;\tgenIfx\n' "$2"
        printf '; common peephole 115a used (hl) in in or instead of going through %s.\n' "$1"
        printf '; common peephole 163 changed absolute to relative conditional jump.\n'
        printf '\tor\ta, (hl)\n'
    } >code.asm
    "$sdas" -o code.rel code.asm
    cmake -DOBJECT=code.rel "-DSDAS=$sdas" -P "$mend"
    grep -q "^T[ 0]* $3\$" code.rel || {
        echo "FAILED: through $1, from $2, should give $3:" >&2
        cat code.rel >&2
        exit 1
    }
}

expect a '(0xC001)' '3A 01 C0 B7' # ld a, (nn); or a, a
expect c c '4E 79 B1'             # ld c, (hl); ld a, c; or a, c
expect e '(de)' '5E 1A B3'        # ld e, (hl); ld a, (de); or a, e
expect c b '78 B6'                # ld a, b; or a, (hl)
