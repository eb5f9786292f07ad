#!/usr/bin/env bash
# Usage: fetch-sources.sh FOLDER PACKAGE...
# Unpacks the system's source packages into FOLDER/PACKAGE. It keeps package lists of its own,
# so it needs no root and leaves the system's apt set-up alone.
set -euo pipefail
shopt -s nullglob

folder=$1
shift
apt=$folder/apt
mkdir -p "$apt/sources" "$apt/lists/partial"

for file in /etc/apt/sources.list /etc/apt/sources.list.d/*.list; do
    if [[ -f $file ]]; then
        sed -n 's/^[[:space:]]*deb[[:space:]]/deb-src /p' "$file"
    fi
done >"$apt/sources/system.list"
for file in /etc/apt/sources.list.d/*.sources; do
    sed 's/^Types:.*/Types: deb-src/' "$file" >"$apt/sources/${file##*/}"
done

private_apt() {
    apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$apt/sources" \
        -o Dir::State::Lists="$apt/lists" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache= \
        -o APT::Sandbox::User="$(id -un)" "$@"
}

# Third-party repositories often carry no sources. A package that we do need fails below.
private_apt update || echo "Some package lists could not be read; trying with the others." >&2

for package in "$@"; do
    mkdir -p "$apt/$package"
    (cd "$apt/$package" && private_apt source --download-only --only-source "$package")
    # apt has checked these files against the signed index of the archive.
    dpkg-source -q --no-check --no-copy --extract "$apt/$package"/*.dsc "$folder/$package"
done
