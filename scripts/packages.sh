# The Debian and Ubuntu packages that each job needs, and `need`, which installs the missing ones.
# "a|b" means the first of these that the system offers.
# shellcheck shell=bash disable=SC2034 # The lists are read by dev.

portable_packages=(cmake ninja-build fonts-unifont libtomlplusplus-dev libfmt-dev libcli11-dev nlohmann-json3-dev
    libutfcpp-dev libstb-dev libasio-dev)
game_packages=("${portable_packages[@]}" g++ "pkgconf|pkg-config" libsqlite3-dev libsdl2{,-image,-mixer,-ttf}-dev
    libexif-dev libxss-dev)
unit_test_packages=(libgtest-dev libgmock-dev librapidcheck-dev)
e2e_packages=(xvfb xdotool x11-xkb-utils openbox python3-pytest python3-pil python3-numpy ffmpeg flac iproute2)
bench_packages=(libxtst-dev libbenchmark-dev time)
asset_packages=(python3-numpy python3-scipy python3-pil ffmpeg)
deb_packages=(dpkg-dev file)
deb_test_packages=(desktop-file-utils lintian appstream)
# SQLite generates its source with the host's compiler and Tcl.
installer_packages=("${portable_packages[@]}" g++-mingw-w64-x86-64-posix nsis dpkg-dev gcc libc6-dev make tcl python3-pil
    debian-archive-keyring)
wine_packages=(wine wine64)

# The code is kept clean for version 16. Versions before it cannot parse std::views.
clang_format="clang-format-16|clang-format-17|clang-format-18|clang-format-19|clang-format"
clang_tidy="clang-tidy-16|clang-tidy-17|clang-tidy-18|clang-tidy-19|clang-tidy"
lint_packages=("$clang_format" "$clang_tidy" shellcheck flake8 mypy python3-{numpy,pil,pytest,typeshed})

clang="clang-16|clang-17|clang-18|clang-19|clang"
# Without llvm's symbolizer, a report names no functions.
sanitizer_packages=("$clang" "llvm-16|llvm-17|llvm-18|llvm-19|llvm"
    "libclang-rt-16-dev|libclang-rt-17-dev|libclang-rt-18-dev|libclang-rt-19-dev|libclang-rt-dev")

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]]
}

is_offered() {
    [[ $(LC_ALL=C apt-cache policy "$1" 2>/dev/null) =~ Candidate:\ [0-9] ]]
}

# Prints the first of "a|b" that is installed or on offer, or else the last.
choose() {
    local name
    for name in ${1//|/ }; do
        if [[ $name == "${1##*|}" ]] || is_installed "$name" || is_offered "$name"; then
            echo "$name"
            return
        fi
    done
}

missing_packages() {
    local choices name
    for choices in "$@"; do
        name=$(choose "$choices")
        is_installed "$name" || echo "$name"
    done | sort -u
}

need() {
    if ! command -v apt-get >/dev/null; then
        echo "dev: there is no apt here, so make sure that you have the likes of: $*" >&2
        return
    fi
    local missing as_root=()
    mapfile -t missing < <(missing_packages "$@")
    ((${#missing[@]})) || return 0

    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "dev: packages are missing and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    echo "dev: installing missing packages${as_root[*]:+ with sudo}: ${missing[*]}" >&2
    local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300)
    # One broken third-party repository should not stop us; if it matters, the installation fails.
    "${apt[@]}" update || echo "dev: some package lists could not be updated; going on." >&2
    # Fresh lists may offer a better choice.
    mapfile -t missing < <(missing_packages "$@")
    if ! "${apt[@]}" install -y --no-install-recommends "${missing[@]}"; then
        echo "dev: could not install the packages. Debian 12, Ubuntu 24.04 (with universe) or newer is needed." >&2
        exit 1
    fi
}
