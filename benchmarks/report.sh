#!/usr/bin/env bash
# Times the brief and the whole report on a results file, or else on about a million new runs.
# Usage: benchmarks/report.sh [PROGRAM [RESULTS.db]]
set -euo pipefail
program=${1:-build/aislelab}
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
TIMEFORMAT='%1R s, %1U s of processor time'

results=${2:-$folder/results.db}
[ $# -ge 2 ] || "$program" sweep --runs 56000 --db "$results" > /dev/null 2>&1
time "$program" report "$results" --brief --out "$folder/brief.html"
time "$program" report "$results" --out "$folder/report.html"
wc -c "$folder"/*.html
