#!/bin/sh
# Finds what a job needs and this machine lacks, and installs it, asking first on a terminal.
#
#   scripts/needs.sh GROUP...     groups: the first column of the table below
set -eu

# A probe is pc:MODULE, run:PROGRAM, c:HEADER, c++:HEADER or a special case in has() below.
# A dash means that the system has no such package.
table() {
    cat <<'END'
group   probe               apt                 dnf                 pacman              brew
core    compiler            gcc,libc6-dev       gcc                 gcc                 -
files   run:pkg-config      pkg-config          pkgconf-pkg-config  pkgconf             pkgconf
files   pc:yajl             libyajl-dev         yajl-devel          yajl                yajl
files   pc:inih             libinih-dev         inih-devel          libinih             inih
files   pc:expat            libexpat1-dev       expat-devel         expat               expat
files   pc:zlib             zlib1g-dev          zlib-devel          zlib                zlib
files   pc:libzstd          libzstd-dev         libzstd-devel       zstd                zstd
files   pc:geos             libgeos-dev         geos-devel          geos                geos
files   pc:librsvg-2.0      librsvg2-dev        librsvg2-devel      librsvg             librsvg
program pc:sdl2             libsdl2-dev         SDL2-devel          sdl2-compat         sdl2
program pc:x11              libx11-dev          libX11-devel        libx11              -
program pc:SDL2_ttf         libsdl2-ttf-dev     SDL2_ttf-devel      sdl2_ttf            sdl2_ttf
program pc:fontconfig       libfontconfig-dev   fontconfig-devel    fontconfig          fontconfig
program pc:fribidi          libfribidi-dev      fribidi-devel       fribidi             fribidi
program pc:harfbuzz         libharfbuzz-dev     harfbuzz-devel      harfbuzz            harfbuzz
program pc:cairo            libcairo2-dev       cairo-devel         cairo               cairo
program pc:libpng           libpng-dev          libpng-devel        libpng              libpng
program pc:cgif             libcgif-dev         libcgif-devel       libcgif             cgif
program font                fonts-dejavu-core,fontconfig dejavu-sans-fonts   ttf-dejavu          -
program emoji_font          fonts-noto-color-emoji google-noto-color-emoji-fonts noto-fonts-emoji -
test    pc:cmocka           libcmocka-dev       libcmocka-devel     cmocka              cmocka
test    pc:libcjson         libcjson-dev        cjson-devel         cjson               cjson
test    sanitizers          -                   libasan,libubsan    -                   -
test    c:gif_lib.h         libgif-dev          giflib-devel        giflib              giflib
test    locales             locales             glibc-locale-source glibc               -
test    run:Xvfb            xvfb                xorg-x11-server-Xvfb xorg-server-xvfb   -
test    run:xdotool         xdotool             xdotool             xdotool             -
test    run:xclip           xclip               xclip               xclip               -
test    run:identify        imagemagick         ImageMagick         imagemagick         imagemagick
test    run:rsvg-convert    librsvg2-bin        librsvg2-tools      librsvg             librsvg
test    run:setxkbmap       x11-xkb-utils       setxkbmap           xorg-setxkbmap      -
video   run:ffprobe         ffmpeg              ffmpeg-free         ffmpeg              ffmpeg
box2d   run:c++             g++                 gcc-c++             gcc                 -
box2d   c++:box2d/box2d.h   libbox2d-dev        Box2D-devel         box2d               box2d
clang   run:clang           clang               clang               clang               -
clang   clang_runtime       libclang-rt-dev     compiler-rt         compiler-rt         -
lint    run:clang-format    clang-format        clang-tools-extra   clang               clang-format
lint    run:clang-tidy      clang-tidy          clang-tools-extra   clang               llvm
lint    run:shellcheck      shellcheck          ShellCheck          shellcheck          shellcheck
lint    run:flake8          flake8              python3-flake8      flake8              flake8
lint    run:mypy            mypy                python3-mypy        mypy                mypy
release run:make            make                make                make                -
release run:cmake           cmake               cmake               cmake               cmake
release run:git             git                 git                 git                 git
release run:desktop-file-validate desktop-file-utils desktop-file-utils desktop-file-utils -
web     run:clang           clang               clang               clang               llvm
web     wasm                lld,wasi-libc,libclang-rt-dev-wasm32 lld,wasi-libc-static lld,wasi-libc,wasi-compiler-rt llvm,lld,wasi-libc,wasi-runtimes
web     run:node            nodejs              nodejs              nodejs              node
web     run:npm             npm                 npm                 npm                 node
browser chromium            chromium            chromium            chromium            -
END
}

has_program() { command -v "$1" >/dev/null; }

# links COMPILER [FLAG...]
links() {
    printf '#include <stdlib.h>\nint main(void) { return 0; }\n' | "$@" -x c - -o /dev/null
}

# shellcheck disable=SC2086 # CC and CPPFLAGS may be several words
has() {
    case $1 in
    pc:*) ${PKG_CONFIG:-pkg-config} --exists "${1#*:}" ;;
    run:*) has_program "${1#*:}" ;;
    c:*) echo "#include <${1#*:}>" | ${CC:-cc} ${CPPFLAGS:-} -E -x c - ;;
    c++:*) echo "#include <${1#*:}>" | ${CXX:-c++} ${CPPFLAGS:-} -E -x c++ - ;;
    compiler) links ${CC:-cc} ;;
    sanitizers) links ${CC:-cc} -fsanitize=address,undefined ;;
    clang_runtime) links clang -fsanitize=address,undefined ;;
    wasm) links ${WASM_CC:-clang --target=wasm32-wasi} ;;
    chromium) has_program "${CHROMIUM:-chromium}" ;;
    locales) [ -e /usr/share/i18n/locales/de_DE ] ;;
    font) [ -n "$(fc-list :scalable)" ] ;;
    emoji_font) [ -n "$(fc-list :color=true)" ] ;;
    esac </dev/null >/dev/null 2>&1
}

# Prints "PROBE PACKAGES" for each thing that is missing and could be installed.
missing() {
    table | while read -r group probe apt dnf pacman brew; do
        case " $groups " in *" $group "*) ;; *) continue ;; esac
        case $manager in
        apt-get) packages=$apt ;;
        dnf) packages=$dnf ;;
        pacman) packages=$pacman ;;
        brew) packages=$brew ;;
        *) packages=$apt ;;
        esac
        [ "$packages" = - ] || has "$probe" || echo "$probe $packages"
    done
}

names() { echo "$1" | cut -d' ' -f1 | sed 's/.*://' | paste -s -d' ' -; }
packages() { echo "$1" | cut -d' ' -f2 | tr , '\n' | sort -u | paste -s -d' ' -; }

install_command() {
    root=
    [ "$(id -u)" = 0 ] || root="sudo "
    case $manager in
    apt-get)
        # Both wait while another apt is busy. The timeout does not cover the lock that update takes.
        echo "while ${root}env LC_ALL=C apt-get update 2>&1 | grep 'Could not get lock'; do sleep 2; done;" \
            "${root}env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=-1" \
            "install -y --no-install-recommends $1"
        ;;
    dnf) echo "${root}dnf install -y $1" ;;
    pacman) echo "${root}pacman -S --needed --noconfirm $1" ;;
    brew) echo "brew install $1" ;;
    esac
}

# With no terminal nobody can give a password, so it goes ahead only if none is needed.
may_install() {
    if [ "$manager" != brew ] && [ "$(id -u)" != 0 ]; then
        has_program sudo || return 1
        [ -t 0 ] || sudo -n true 2>/dev/null || return 1
    fi
    [ -t 0 ] || return 0
    printf 'Run it now? [Y/n] ' >&2
    read -r answer || return 1
    case $answer in '' | [Yy]*) ;; *) return 1 ;; esac
}

stop() {
    echo "$*" >&2
    exit 1
}

groups=$*

manager=
for candidate in apt-get dnf pacman brew; do
    if [ -z "$manager" ] && has_program $candidate; then manager=$candidate; fi
done
if [ "$(uname)" = Darwin ] && ! has compiler; then
    stop "gaitpad needs a C compiler. Run: xcode-select --install"
fi

lacking=$(missing)
[ -n "$lacking" ] || exit 0
echo "gaitpad needs these, which are missing: $(names "$lacking")" >&2
if [ -z "$manager" ]; then
    [ "$(uname)" != Darwin ] || stop "Install Homebrew (https://brew.sh), then run make again."
    stop "Install them and run make again. Debian calls them: $(packages "$lacking")"
fi

command=$(install_command "$(packages "$lacking")")
printf 'This command installs them:\n\n    %s\n\n' "$command" >&2
if ! may_install; then
    stop "Nothing was installed. Run that command, then run make again."
fi
sh -c "$command" || stop "The installation failed."
lacking=$(missing)
[ -z "$lacking" ] || stop "Still missing after the installation: $(names "$lacking")"
