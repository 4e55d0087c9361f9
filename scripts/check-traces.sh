#!/bin/sh
# Checks that differently compiled programs give the same traces, byte for byte.
#
#   scripts/check-traces.sh PROGRAM PROGRAM...
set -eu

script="0 speed 1.2; 3 speed 4; 4.5 jump; 6 push -2 1; 7 crouch 0.7; 8 speed -1.5; 11 speed 0"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

trace() { "$1" trace --creature "$file" --method "$method" --terrain "$terrain" --script "$script" --time 12 --seed 5; }

first=$1
shift
count=0
for file in data/creatures/*.ini; do
    for method in reach timer rest predict natural; do
        for terrain in playground generated; do
            trace "$first" >"$work/expected"
            for program; do
                trace "$program" >"$work/actual"
                if ! cmp "$work/expected" "$work/actual"; then
                    echo "$first and $program differ for $file, $method, $terrain" >&2
                    exit 1
                fi
            done
            count=$((count + 1))
        done
    done
done
echo "All $(($# + 1)) programs gave the same $count traces."
