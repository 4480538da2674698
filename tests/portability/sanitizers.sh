#!/usr/bin/env bash
# Builds core_check under two presets of clang++, and requires that it prints what it does
# in build/, with no finding by a sanitizer. Build the test preset first.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
TSAN_OPTIONS="halt_on_error=1 external_symbolizer_path=$(command -v addr2line)"
export TSAN_OPTIONS
build/tests/portability/core_check "$folder/expected.db" > "$folder/expected"

# check PRESET [CMAKE_OPTION...]
# To save time, each compiles the simulation, and takes the rest from build/.
check() {
  local tree=build-quick/$1
  cmake --preset "$@" -B "$tree" -DAISLELAB_PREBUILT="$PWD/build/simcore/libsimcore.a" \
    --log-level=WARNING > /dev/null
  cmake --build "$tree" --target core_check --parallel "$(nproc)"
  "$tree/tests/portability/core_check" "$folder/$1.db" > "$folder/$1"
  diff -u "$folder/expected" "$folder/$1"
  echo "$1: the same signatures"
}

check asan &
trap 'wait; rm -rf "$folder"' EXIT
# Optimised, clang++ counts on its callers to widen a small enum, and g++ does not. So here it
# also compiles the readers that these games go through.
check tsan -DAISLELAB_RECOMPILED='results;sweep;formats;formats/game;formats/layouts'
wait $!
