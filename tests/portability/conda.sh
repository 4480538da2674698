#!/usr/bin/env bash
# Builds everything with conda-forge's newest compiler and libraries, runs the tests, and requires
# the signatures of build/. Arguments go to cmake.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
if ! command -v micromamba > /dev/null; then
  echo "conda: this needs micromamba" >&2
  exit 3
fi
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
environment=$PWD/build-conda-environment
[[ -e $environment ]] || micromamba create --yes --quiet --prefix "$environment" --file environment.yml
inside() { micromamba run --prefix "$(realpath "$environment")" "$@"; }

inside cmake --preset conda --log-level=NOTICE "$@"
inside cmake --build build-conda
build/tests/portability/core_check "$folder/debian.db" > "$folder/debian"
build-conda/tests/portability/core_check "$folder/conda.db" | diff -u "$folder/debian" -
echo "conda: the same signatures"
inside ctest --test-dir build-conda --output-on-failure --no-tests=error
echo "conda: the tests pass"
