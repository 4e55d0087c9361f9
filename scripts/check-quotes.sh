#!/bin/sh
# Checks that each block of C in the given pages is, line for line, in the file that its opening
# fence names after the "c".
set -eu
cd "$(dirname "$0")/.."

awk '
    /^```c( |$)/ { path = $2; start = FNR; quote = "\n"; quoting = 1; next }
    quoting && /^```$/ {
        quoting = 0
        source = "\n"
        while (path != "" && (getline line <path) > 0) source = source line "\n"
        close(path)
        if (!index(source, quote)) {
            print FILENAME ":" start ": this is not a quote of " (path != "" ? path : "a named file")
            bad = 1
        }
    }
    quoting { quote = quote $0 "\n" }
    END { exit bad }' "$@" >&2
