#!/usr/bin/env bash
# Cross-builds the game's libraries as static archives, once, into the folder that toolchain.cmake names.
# The sources are the distribution's own, so their versions match those of the Linux build.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
prefix=${XDG_CACHE_HOME:-$HOME/.cache}/deepwell/windows
sources=(libsdl2 libsdl2-image libsdl2-mixer libsdl2-ttf freetype sqlite3)
flags="-O2 -DNDEBUG"

# Usage: cross_build PACKAGE SETTING...
cross_build() {
    local package=$1
    shift
    cmake -S "$work/$package" -B "$work/build/$package" -G Ninja --toolchain "$here/toolchain.cmake" \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE="$flags" \
        -DBUILD_SHARED_LIBS=OFF "${@/#/-D}"
    cmake --build "$work/build/$package" --target install
}

build_sqlite() (
    cd "$work/sqlite3"
    ./configure --disable-tcl
    make sqlite3.c
    # shellcheck disable=SC2086 # The flags are several words.
    x86_64-w64-mingw32-gcc-posix $flags -DSQLITE_OMIT_LOAD_EXTENSION -c sqlite3.c
    x86_64-w64-mingw32-ar rcs "$prefix/lib/libsqlite3.a" sqlite3.o
    cp sqlite3.h "$prefix/include"
)

build_all() {
    "$here/fetch-sources.sh" "$work" "${sources[@]}"
    if [[ ! -f $work/libsdl2-image/SDL2_imageConfig.cmake.in && ! -d $work/libsdl2-image/src ]]; then
        echo "The Windows build needs SDL2_image 2.6 or later: Debian 12, Ubuntu 24.04 or newer."
        return 1
    fi
    # SQLite is one file, so it keeps one core busy while the others are configured on another.
    mkdir -p "$prefix"/{lib,include}
    build_sqlite &
    local sqlite=$!
    cross_build libsdl2 SDL_SHARED=OFF SDL_STATIC=ON SDL_TEST=OFF
    cross_build freetype FT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON
    cross_build libsdl2-ttf SDL2TTF_{VENDORED,SAMPLES,HARFBUZZ}=OFF
    # The decoders left on come inside these two libraries: PNG and JPEG; OGG, MP3, FLAC and WAV.
    cross_build libsdl2-image SDL2IMAGE_BACKEND_STB=ON \
        SDL2IMAGE_{VENDORED,SAMPLES,AVIF,GIF,JXL,LBM,PCX,PNM,QOI,SVG,TGA,TIF,WEBP,XCF,XPM,XV}=OFF
    cross_build libsdl2-mixer SDL2MIXER_{VENDORED,SAMPLES,OPUS,MOD,MIDI,CMD,FLAC_LIBFLAC,WAVPACK}=OFF
    wait "$sqlite"

    for package in "${sources[@]}"; do
        install -D -m 644 "$work/$package/debian/copyright" "$prefix/share/licenses/$package.txt"
    done
}

recipe=$({
    cat "$here"/{build-libraries.sh,fetch-sources.sh,toolchain.cmake}
    x86_64-w64-mingw32-gcc-posix --version
} | sha256sum)

mkdir -p "${prefix%/*}"
# Every checkout shares the cache.
exec {lock}>"$prefix.lock"
flock "$lock"
if [[ -f $prefix/recipe && $(<"$prefix/recipe") == "$recipe" ]]; then
    exit 0
fi

echo "Building the libraries for Windows into $prefix. This takes a few minutes, once."
echo "The log is $prefix.log"
rm -rf "$prefix"
work=$(mktemp -d)
exec 3>&2
trap '(($? == 0)) || tail -n 30 "$prefix.log" >&3; rm -rf "$work"' EXIT
build_all >"$prefix.log" 2>&1
echo "$recipe" >"$prefix/recipe"
