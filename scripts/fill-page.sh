#!/bin/sh
# Each file of the folder replaces what stands in the page between <!-- its name --> and
# <!-- end -->. Usage: scripts/fill-page.sh PAGE FOLDER
set -eu

awk -v folder="$2" '
    $0 == "<!-- end -->" { skip = 0; print; next }
    skip { next }
    { print }
    /^<!-- [a-z]+ -->$/ { skip = 1; while ((getline line <(folder "/" $2)) > 0) print line }
' "$1" >"$2/page"
cp "$2/page" "$1"
