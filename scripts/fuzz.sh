# Builds and runs the libFuzzer targets of tests/fuzz.
# shellcheck shell=bash disable=SC2154 # dev and packages.sh set the variables.

fuzz_targets=(replay ruleset stage settings fumen tbp moves message lobby)

# Prints the files that a target starts from: its own seeds and past finds, and real files of its format.
fuzz_seeds() {
    [[ ! -d tests/fuzz/seeds/$1 ]] || find "tests/fuzz/seeds/$1" -type f
    case $1 in
    replay) find tests/replays -type f ;;
    ruleset) find assets/rules -type f ;;
    stage) find tests/samples -name 'stage-*' && find assets/stages/daily -type f ;;
    settings) find tests/samples -name 'settings-*' ;;
    esac
}

# Usage: fuzz_one TARGET LIBFUZZER_FLAG...
fuzz_one() {
    local corpus=build/fuzz/corpus/$1 log=build/fuzz/$1.log
    mkdir -p "$corpus"
    fuzz_seeds "$1" | xargs cp --target-directory="$corpus"
    if "build/fuzz/fuzz/$1" -timeout=25 -max_len=8192 -artifact_prefix="build/fuzz/$1-" "${@:2}" "$corpus" &>"$log"; then
        echo "fuzz: $1: $(tail -n 1 "$log")"
    else
        echo "fuzz: $1 failed:"$'\n'"$(tail -n 40 "$log")" >&2
        return 1
    fi
}

# Usage: fuzz [SECONDS [TARGET...]]. With no time given, each target makes the same few runs from a fixed seed.
fuzz() {
    local flags=("-max_total_time=${1-}") optimise=-O1 targets=("${@:2}")
    if (($# == 0)); then
        flags=(-seed=1 -runs=150)
        # Optimising would take longer than these few runs.
        optimise=-O0
    fi
    ((${#targets[@]})) || targets=("${fuzz_targets[@]}")
    configure fuzz "-DCMAKE_CXX_FLAGS_DEBUG=$optimise"
    cmake --build build/fuzz --target fuzzers
    export -f fuzz_one fuzz_seeds
    printf '%s\n' "${targets[@]}" | xargs -P "$(nproc)" -I NAME bash -euo pipefail -c 'fuzz_one "$@"' fuzz NAME "${flags[@]}"
}
