#!/bin/sh
# Usage: fuzz.sh NAME RUNS [SEED_FILE...] -- CLANG ARGUMENT...
# Builds a libFuzzer target in ./NAME and runs it: RUNS inputs, or for $FUZZ_SECONDS if that is set.
# An input that fails is left in ./NAME, and ./NAME/fuzzer FILE tries it again.
set -eu

name=$1
length=-runs=$2
shift 2
if [ -n "${FUZZ_SECONDS:-}" ]; then
    length=-max_total_time=$FUZZ_SECONDS
fi

rm -rf "$name/corpus"
mkdir -p "$name/corpus"
while [ "$1" != -- ]; do
    cp "$1" "$name/corpus/seed-$#"
    shift
done
shift

"$@" -std=gnu11 -g -O1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
    -o "$name/fuzzer"

set -- -seed=1 "$length" -max_len=8192 -timeout=25 -print_final_stats=1 "-artifact_prefix=$name/"
dictionary=$(dirname "$0")/$name.dict
if [ -f "$dictionary" ]; then
    set -- "$@" "-dict=$dictionary"
fi
G_SLICE=always-malloc G_DEBUG=fatal-warnings exec "$name/fuzzer" "$@" "$name/corpus"
