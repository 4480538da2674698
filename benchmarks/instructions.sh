#!/usr/bin/env bash
# Instructions a tick under callgrind, for the six playing personas with all events stored, and the
# functions that they go to. Needs valgrind and sqlite3, and a few minutes. Arguments go to the sweep.
set -euo pipefail
aislelab=${AISLELAB:-build/aislelab}
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

# Prints the instructions and the ticks of a sweep of this many bots.
count() {
  valgrind --tool=callgrind --callgrind-out-file="$folder/$1.out" "$aislelab" sweep --threads 1 \
    --db "$folder/$1.db" --personas novice,average,expert,sprinter,starer,hider --runs "$@" \
    > /dev/null 2> "$folder/log" || { tail "$folder/log" >&2; exit 1; }
  echo "$(sed -n 's/^totals: //p' "$folder/$1.out") $(sqlite3 "$folder/$1.db" 'SELECT sum(ticks) FROM run_rows')"
}

# The difference of two sweeps leaves out starting the program and building the sight tables. Routes
# are worked out on first use, so those that only the larger sweep needs are counted.
few=$(count 1 "$@")
many=$(count "${RUNS:-100}" "$@")
read -r few_instructions few_ticks instructions ticks <<< "$few $many"
echo "$(((instructions - few_instructions) / (ticks - few_ticks))) instructions a tick;" \
  "$((instructions / ticks)) with set-up, over $ticks ticks"
callgrind_annotate --auto=no --threshold=95 "$folder/${RUNS:-100}.out" | sed -n '/file:function/,$p' | cut -c1-140
