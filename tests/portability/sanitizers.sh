#!/usr/bin/env bash
# Builds core_check under three more presets, and requires that it prints what it does
# in build/, with no finding by a sanitizer. Build the test preset first.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
TSAN_OPTIONS="halt_on_error=1 external_symbolizer_path=$(command -v addr2line)"
export TSAN_OPTIONS
build/tests/portability/core_check "$folder/expected.db" > "$folder/expected"

# check PRESET [CMAKE_OPTION...]
check() {
  local tree=build-quick/$1
  cmake --preset "$@" -B "$tree" --log-level=WARNING > /dev/null
  cmake --build "$tree" --target core_check --parallel "$(nproc)"
  "$tree/tests/portability/core_check" "$folder/$1.db" > "$folder/$1"
  diff -u "$folder/expected" "$folder/$1"
  echo "$1: the same signatures"
}

# To save time, the sanitizers' builds take the file readers from another build by the same compiler.
check_with_clang() {
  check clang-debug -DCMAKE_CXX_FLAGS_DEBUG= -DAISLELAB_LEFT_OUT='replay;figures;answers;report;embed'
  check tsan -DAISLELAB_RECOMPILED='results;sweep' \
    -DAISLELAB_PREBUILT="$PWD/build-quick/clang-debug/simcore/libsimcore.a"
}

check asan -DAISLELAB_PREBUILT="$PWD/build/simcore/libsimcore.a" &
trap 'wait; rm -rf "$folder"' EXIT
check_with_clang
wait $!
