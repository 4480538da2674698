#!/usr/bin/env bash
# Times the brief and the whole report on about a million runs. Usage: benchmarks/report.sh [PROGRAM]
set -euo pipefail
program=${1:-build/aislelab}
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
TIMEFORMAT='%1R s, %1U s of processor time'

"$program" sweep --runs 56000 --events none --db "$folder/results.db" > /dev/null 2>&1
time "$program" report "$folder/results.db" --brief --out "$folder/brief.html"
time "$program" report "$folder/results.db" --out "$folder/report.html"
wc -c "$folder"/*.html
