#!/bin/sh
# Checks the rules of docs/architecture.md that the compiler cannot: a folder includes only those
# listed above it there, includes form no circle, only src/platform touches the system, and the motion
# uses no function that systems round differently.
set -eu
cd "$(dirname "$0")/.."

# Lines of "src/a/b.c src/c/d.h".
includes=$(grep -r '^#include "' src | sed 's|:#include "| src/|; s|"$||')
folders=$(sed -n 's/^| .src\/\([a-z]*\)\/. |.*/\1/p' docs/architecture.md | tr '\n' ' ')

echo "$includes" | awk -F'[/ ]' -v folders="$folders" '
    BEGIN { for (i = split(folders, names, " "); i > 0; i--) rank[names[i]] = i }
    { for (i = 3; $i != "src"; i++) continue; used = $(i + 1) }
    !rank[$2] || !rank[used] || rank[used] > rank[$2] { print "Against the order of folders: " $0; bad = 1 }
    END { exit bad }' >&2

# A source file and its header count as one. tsort names the files of any circle.
circles=$(echo "$includes" | sed 's/\.[ch]//g' | tsort 2>&1 >/dev/null) || true
[ -z "$circles" ] || { echo "$circles" >&2; exit 1; }

system='#include <(SDL|unistd|dirent|fcntl|signal|spawn|pthread|time\.h|sys/)|[^_a-z](fopen|getenv|popen|system)\('
if grep -rnE "$system" src | grep -v '^src/platform/\|^src/render/fonts\.c:.*<SDL_ttf' >&2; then
    echo "Only src/platform may touch the system." >&2
    exit 1
fi

inexact='(^|[^_a-z.>])(a?(sin|cos|tan)h?|atan2|exp2?|expm1|log(2|10|1p)?|pow|hypot|cbrt)f?\('
if grep -rnE "$inexact" src/base src/ik src/terrain src/build src/walk src/world src/scene src/formats/terrain_generate.c >&2; then
    echo "These differ between systems, and so would the motion. Use base/portable.h, or vec_length." >&2
    exit 1
fi
