#!/bin/sh
# Prints every file under a folder as the C table of src/formats/built_in.h. Hidden files, and
# editors' backups with odd characters in their names, are left out.
set -eu
cd "$1"
LC_ALL=C
export LC_ALL
files=$(find . -type f ! -name '.*' ! -name '*[!A-Za-z0-9._-]*' | sed 's|^\./||' | sort)

echo '#include "formats/built_in.h"'
n=0
for file in $files; do
    n=$((n + 1))
    echo "static const unsigned char FILE_${n}[] = {"
    od -A n -t u1 -v "$file" | sed 's/ *\([0-9][0-9]*\)/\1,/g'
    echo '0};'
done

echo 'const built_in_file BUILT_IN_FILES[] = {'
n=0
for file in $files; do
    n=$((n + 1))
    echo "{\"$file\", FILE_$n, sizeof FILE_$n - 1},"
done
echo '{NULL, NULL, 0}};'
