#!/bin/sh
# Installs gaitpad as a user would, deletes the source, and uses what was installed. For Linux.
#
#   scripts/check-install.sh TARBALL
# shellcheck disable=SC2046,SC2086 # lists of flags are meant to be split
set -eu

source=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
warnings="-Wall -Wextra -Wconversion -Werror"

step() { echo "-- $*"; }
stop() {
    echo "$*" >&2
    exit 1
}
quietly() { "$@" >"$work/log" 2>&1 || stop "$(cat "$work/log")"; }
quiet_make() { quietly make --no-print-directory BUILD=build "$@"; }

# functions_of HEADER...
functions_of() { sed -n 's/^GP_API.*[ *]\(gp_[a-z_]*\)(.*/\1/p' "$@" | sort; }

# makes_a_picture PREFIX
makes_a_picture() {
    (cd "$work" && "$1/bin/gaitpad" shot --creature dog --terrain stairs --time 2 -o dog.png)
    head -c 4 "$work/dog.png" | grep -q PNG || stop "$1/bin/gaitpad made no picture"
    rm "$work/dog.png"
}

# cmake_build SOURCE NAME OPTION...
cmake_build() {
    from=$1 folder=$work/cmake/$2
    shift 2
    quietly cmake -S "$from" -B "$folder" "$@"
    quietly cmake --build "$folder"
}

if [ -e .git ]; then
    step "from a git clone"
    git clone --quiet . "$work/clone"
    quiet_make -C "$work/clone" install PREFIX="$work/from clone" CFLAGS=-O1
    rm -rf "$work/clone"
    makes_a_picture "$work/from clone"
fi

step "from the tarball: the core alone, with no other package"
tar -xzf "$1" -C "$work"
unpacked=$(echo "$work"/gaitpad-*)
prefix=$work/prefix
quiet_make -C "$unpacked" install-lib PREFIX="$prefix" PKG_CONFIG=false
needed=$(objdump -p "$prefix/lib/libgaitpad.so" | awk '$1 == "NEEDED" && $2 !~ /^lib[cm]\./')
[ -z "$needed" ] || stop "libgaitpad needs more than libc and libm: $needed"

step "with CMake: as a subdirectory, from its build folder, and installed by either tool"
cmake_build "$unpacked/tests/cmake" game-subdirectory -DGAITPAD_SOURCE="$unpacked" -DCMAKE_C_FLAGS="$warnings"
strays=$(nm -g --defined-only "$work/cmake/game-subdirectory/gaitpad/libgaitpad.a" | awk 'NF == 3 && $3 !~ /^gp_/')
[ -z "$strays" ] || stop "CMakeLists.txt did not rename these: $strays"
cmake_build "$unpacked" library -DBUILD_SHARED_LIBS=ON
cmake_build "$unpacked/tests/cmake" game-uninstalled -Dgaitpad_DIR="$work/cmake/library"
quietly cmake --install "$work/cmake/library" --prefix "$work/by cmake"
cmake_build "$unpacked/tests/cmake" game-installed -DCMAKE_PREFIX_PATH="$work/by cmake"
cmake_build "$unpacked/tests/cmake" game-after-make -DCMAKE_PREFIX_PATH="$prefix"

step "into DESTDIR, and out again"
quiet_make -C "$unpacked" install DESTDIR="$work/staged" PREFIX=/usr
desktop-file-validate "$work/staged/usr/share/applications/gaitpad.desktop"
[ -s "$work/staged/usr/share/man/man1/gaitpad.1" ] || stop "there is no man page"
grep -qx prefix=/usr "$work/staged/usr/lib/pkgconfig/gaitpad.pc" || stop "gaitpad.pc has the wrong prefix"
quiet_make -C "$unpacked" uninstall DESTDIR="$work/staged" PREFIX=/usr
left=$(find "$work/staged" ! -type d)
[ -z "$left" ] || stop "uninstall left $left"

step "all of it"
quiet_make -C "$unpacked" install PREFIX="$prefix"
rm -rf "$unpacked"
makes_a_picture "$prefix"

step "every declared function is exported, and nothing else is"
cd "$work"
for library in gaitpad:gaitpad.h gaitpad-files:files.h; do
    functions_of "$prefix/include/gaitpad/${library#*:}" >declared
    nm -g --defined-only "$prefix/lib/lib${library%:*}.a" >static
    nm -D --defined-only "$prefix/lib/lib${library%:*}.so" >shared
    for kind in static shared; do
        awk 'NF == 3 { print $3 }' $kind | sort | diff declared - ||
            stop "the $kind lib${library%:*} does not match its header"
    done
done

step "the examples"
export PKG_CONFIG_PATH="$prefix/lib/pkgconfig" LD_LIBRARY_PATH="$prefix/lib" SDL_VIDEODRIVER=dummy
cp "$source"/examples/* .
[ "$(wc -l <walker.c)" -le 40 ] || stop "walker.c is longer than 40 lines"
cc $warnings walker.c -o walker $(pkg-config --cflags --libs gaitpad)
cc $warnings walker.c -o walker-static -static $(pkg-config --static --cflags --libs gaitpad)
./walker >footfalls
grep -q 'lands at [0-9.]*, 0.20$' footfalls || stop "the walker did not climb its step"
./walker-static | cmp footfalls -
for game in cmake/game-*; do "$game/walker" | cmp footfalls -; done
for game in beetle platformer; do
    cc $warnings $game.c -o $game $(pkg-config --cflags --libs gaitpad sdl2)
    ./$game $game.bmp
done
if sh "$source/scripts/has-box2d.sh"; then
    c++ $warnings box2d_legs.cpp -o box2d_legs $(pkg-config --cflags --libs gaitpad sdl2) -lbox2d
    ./box2d_legs box2d_legs.bmp
else
    echo "   box2d_legs.cpp is skipped: it needs Box2D 2.4"
fi

step "libgaitpad-files, shared and static"
"$prefix/bin/gaitpad" creature dog >dog.ini
"$prefix/bin/gaitpad" terrain hills >hills.json
cc $warnings from_files.c -o from_files $(pkg-config --cflags --libs gaitpad-files)
c++ $warnings -x c++ -fsyntax-only $(pkg-config --cflags gaitpad-files) "$prefix/include/gaitpad/files.h"
cc $warnings from_files.c -o from_files-static -I"$prefix/include" "$prefix/lib/libgaitpad-files.a" \
    "$prefix/lib/libgaitpad.a" $(pkg-config --libs $(pkg-config --print-requires-private gaitpad-files)) -lm
./from_files dog.ini hills.json >walked
./from_files-static dog.ini hills.json | cmp walked -

step "a program compiled against release 1's headers"
old=$source/tests/release1
cc $warnings "$old/program.c" -o old-headers -I"$old" $(pkg-config --libs gaitpad-files) -lm
cc $warnings "$old/program.c" -o new-headers $(pkg-config --cflags --libs gaitpad-files) -lm
functions_of "$old"/gaitpad/*.h >declared
nm -u old-headers | awk '$2 ~ /^gp_/ { print $2 }' | sort | diff declared - ||
    stop "tests/release1/program.c must call every function of release 1"
./old-headers >old-layouts
./new-headers >new-layouts
diff old-layouts new-layouts || stop "a struct or an enum is not as it was in release 1"
echo "The installed copies work."
