#!/usr/bin/env bash
# Instructions a tick under callgrind, with all events stored, and the functions that they go to.
# Fails if a game's count is 5% or more above the one in instructions.txt, which holds for the
# ordinary build by g++ 12 on x86-64. Needs valgrind and sqlite3, and a few minutes.
# Usage: benchmarks/instructions.sh [--record], which then writes today's counts there, and does not fail.
set -euo pipefail
aislelab=${AISLELAB:-build/aislelab}
recorded=$(dirname "$0")/instructions.txt
[[ $# == 0 || $* == --record ]] || { echo "Usage: $0 [--record]" >&2; exit 2; }
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

# count GAME PERSONAS BOTS: prints the instructions and the ticks of that sweep.
count() {
  valgrind --tool=callgrind --callgrind-out-file="$folder/$1-$3.out" "$aislelab" sweep --threads 1 \
    --db "$folder/$1-$3.db" --game "$1" --personas "$2" --runs "$3" \
    > /dev/null 2> "$folder/log" || { tail "$folder/log" >&2; exit 1; }
  echo "$(sed -n 's/^totals: //p' "$folder/$1-$3.out") $(sqlite3 "$folder/$1-$3.db" 'SELECT sum(ticks) FROM run_rows')"
}

# The difference of two sweeps leaves out starting the program and building the sight tables. Routes
# and the bots' sense tables are filled on first use, so what only the larger sweep needs is counted.
profile() {
  local few many few_instructions few_ticks instructions ticks
  few=$(count "$1" "$2" 1)
  many=$(count "$@")
  read -r few_instructions few_ticks instructions ticks <<< "$few $many"
  echo "$1 $(((instructions - few_instructions) / (ticks - few_ticks)))" >> "$folder/counts"
  echo "$1: $((instructions / ticks)) instructions a tick with set-up, over $ticks ticks"
  callgrind_annotate --auto=no --threshold=95 "$folder/$1-$3.out" | sed -n '/file:function/,$p' | cut -c1-140
}

profile aisle7 novice,average,expert,sprinter,starer,hider 100
profile harbor-siege novice,average,expert 60
[[ -f $recorded ]] || { echo "$recorded is missing" >&2; exit 1; }
status=0
awk '
    FILENAME == ARGV[1] { recorded[$1] = $2; next }
    {
        rose = $2 >= 1.05 * recorded[$1]
        printf "%s: %d instructions a tick, against %d recorded%s\n", $1, $2, recorded[$1], rose ? ": TOO MANY" : ""
        failed = failed || rose
    }
    END { exit failed }' "$recorded" "$folder/counts" || status=$?
if (($# > 0)); then
  cp "$folder/counts" "$recorded"
else
  exit "$status"
fi
