# The static checks. `lint` runs them all, even after one fails, so that one run shows every finding.
# shellcheck shell=bash disable=SC2154 # dev and packages.sh set the variables.

# Usage: sources FIND_TEST...
sources() {
    find . \( -path ./build -o -path ./dist -o -name .git \) -prune -o -type f \( "$@" \) -print0
}

format_cpp() {
    sources -name '*.cpp' -o -name '*.h' -o -name '*.hpp' | xargs -0 "$(choose "$clang_format")" "$@"
}

check_format() {
    format_cpp --dry-run --Werror
}

check_layers() {
    "$python" scripts/check_layers.py
}

check_shell() {
    sources -name '*.sh' | xargs -0 shellcheck dev .ci/run
}

check_python_style() {
    sources -name '*.py' | xargs -0 "$python" -m flake8
}

# Each folder is a program of its own, and two of them may have modules of the same name.
check_python_types() {
    local folder status=0
    for folder in assets/source music/source docs/source packaging scripts tests/*; do
        find "$folder" -name '*.py' ! -name 'test_*.py' ! -name conftest.py -print0 |
            xargs -0 --no-run-if-empty "$python" -m mypy --no-error-summary || status=1
    done
    return "$status"
}

# Prints the lint preset's translation units: all, or those that include a source below one of the folders.
translation_units() {
    local unit folder
    sed -n 's/^ *"file": "\(.*\)",\?$/\1/p' build/lint/compile_commands.json | while read -r unit; do
        for folder in "${@:-.}"; do
            folder=$(cd "$folder" && pwd)
            if [[ $unit == "$folder"/* ]] || grep -qF "#include \"$folder/" "$unit"; then
                echo "$unit"
                break
            fi
        done
    done
}

# Most of clang-tidy's time goes into library headers. A unity build has it read them once for many sources.
check_cpp() {
    configure lint || return
    local units
    units=$(translation_units "$@")
    if [[ -z $units ]]; then
        echo "No C++ is built from: $*" >&2
        return 1
    fi
    # Without carets the compiler does not print its count of the warnings hidden in library headers.
    xargs -d '\n' -n 1 -P "$(nproc)" "$(choose "$clang_tidy")" -p build/lint --quiet \
        --extra-arg=-Wno-unknown-warning-option --extra-arg=-fno-caret-diagnostics <<<"$units"
}

lint() {
    local check failed=()
    for check in format layers shell python_style python_types cpp; do
        echo "lint: $check"
        "check_$check" "$@" || failed+=("$check")
    done
    if ((${#failed[@]})); then
        echo "lint: failed: ${failed[*]}" >&2
        return 1
    fi
    echo "lint: clean"
}
