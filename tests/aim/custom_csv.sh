#!/bin/sh
# custom_csv.sh THETAWING: a method given as CSV, as programs and spreadsheets save it.
set -eu
thetawing=$1
# shellcheck source=tests/support/scratch.sh
. "$(dirname "$0")/../support/scratch.sh"

# The ship is at 30,-100 from the turret, where ratio's definition gives 1,-4.
in_lab() {
    "$thetawing" lab --custom "$1" --methods custom --turret 100,150 --target 130,50 --ticks 1 \
        --csv lab.csv
    grep -q '^custom,.*,30,-100,256,-1024,' lab.csv || fail "$1 in the lab: $(cat lab.csv)"
}

refuses() {
    if "$thetawing" aim report --custom bad.csv >out 2>message || [ -s out ]; then
        fail "accepted, where the message should be: $1"
    fi
    grep -q -F -e "$1" message || fail "$(cat message)"
}

"$thetawing" aim dump ratio >ratio.csv
"$thetawing" aim report --format csv --custom ratio.csv --heatmap heat.png >report.csv
[ "$(sed -n 's/^custom,//p' report.csv | cut -d, -f1-7)" = \
    "$(sed -n 's/^ratio,//p' report.csv | cut -d, -f1-6),unavailable" ] || fail "a dump fed back"
convert heat.png -crop 511x383+16+32 +repage ours.png
convert heat.png -crop 511x383+543+1277 +repage theirs.png
compare -metric AE ours.png theirs.png null: 2>/dev/null || fail "the two heat maps differ"
"$thetawing" aim picture --custom ratio.csv custom.png
"$thetawing" aim picture ratio ratio.png
compare -metric AE -extract +0+32 'custom.png[800x380+0+32]' 'ratio.png[800x380+0+32]' null: \
    2>/dev/null || fail "the two pictures differ"

# A title, other columns in another order, semicolons, quotes, decimal commas, and rows upside down.
{
    printf '\357\273\277My method;;;;\r\n\r\n"VY";note;" Dy";DX;vx\r\n'
    sed 1d ratio.csv | sort -r | awk -F, '{ printf "%s,0;\"a;b\";%s;%s;\"%s\"\r\n", $4, $2, $1, $3 }'
    printf ';;;;\r\n'
} >'Saved By A Spreadsheet.CSV'
in_lab 'Saved By A Spreadsheet.CSV'
tr , '\t' <ratio.csv | sed 's/-/−/g' >ratio.tsv
in_lab ratio.tsv

grep -v '^\(7,3\|-9,100\),' ratio.csv >bad.csv
refuses 'bad.csv: no row has the target 7,3; 2 of the 195713'
sed '3s/.*/-254,-191,-3.99,-3/' ratio.csv >bad.csv
refuses 'bad.csv:3: vx must be a whole number of 1/256 pixels'
sed '3s/.*/-254,-191,"-1,000",-768/' ratio.csv >bad.csv
refuses 'bad.csv:3: vx must be a whole number'
sed '3s/.*/-255,-191,0,0/' ratio.csv >bad.csv
refuses 'bad.csv:3: the target -255,-191 has another velocity on line 2'
sed '3s/.*/256,0,0,0/' ratio.csv >bad.csv
refuses 'bad.csv:3: dx must be from -255 to 255'
sed 1d ratio.csv >bad.csv
refuses 'no line names the columns dx, dy, vx and vy'
