#!/usr/bin/env bash
# Usage: make-installer.sh FOLDER VERSION OUTPUT
# Makes an installer of the files in FOLDER, whose uninstaller removes exactly those.
set -euo pipefail
# makensis reads file names in the locale's encoding.
export LC_ALL=C.UTF-8

here=$(cd "$(dirname "$0")" && pwd)
root=${here%/packaging/windows}
stage=$(realpath "$1")
version=$2
output=$(realpath -m "$3")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Usage: each MACRO FIND_TEST...
# Prints a call of the macro for each match, with "\" between the folders of its path.
each() {
    find "$stage" -mindepth 1 "${@:2}" -printf '%P\n' | sort |
        sed -e 's|/|\\|g' -e "s/.*/!insertmacro $1 \"&\"/"
}

{ each CreateFolder -type d && each InstallFile -type f; } >"$work/install.nsh"
# In reverse order a folder comes after all that is inside it.
{ each RemoveFile -type f && each RemoveFolder -type d | tac; } >"$work/uninstall.nsh"
/usr/bin/python3 "$here/make_banner.py" "$root/assets/images/background.png" "$work/banner.bmp"

mkdir -p "${output%/*}"
makensis -V2 -WX -INPUTCHARSET UTF8 -DROOT="$root" -DSTAGE="$stage" -DWORK="$work" -DOUTPUT="$output" \
    -DVERSION="$version" -DCOPYRIGHT="$(grep '^Copyright' "$root/LICENSE")" \
    -DSIZE_KB="$(du -sk --apparent-size "$stage" | cut -f 1)" "$here/installer.nsi"
echo "Made $output ($(stat -c %s "$output") bytes)"
