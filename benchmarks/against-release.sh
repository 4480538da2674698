#!/usr/bin/env bash
# Today's speed as a ratio to the last release's, on the same sweeps with all events stored. The two
# take turns, and each figure is the median of its processor times. RELEASED names a built release;
# without it, one is built in a temporary folder. ROUNDS is 5 unless given.
set -euo pipefail
release=da93b499497df70898110f7c9863cc58f0d6710e
today=${AISLELAB:-build/aislelab}
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
if [[ -z ${RELEASED:-} ]]; then
  mkdir "$folder/release"
  git archive "$release" | tar -x -C "$folder/release"
  "$folder/release/dev" build > /dev/null
  RELEASED=$folder/release/build/aislelab
fi

# seconds PROGRAM SWEEP_OPTION...: the processor time of one sweep on one thread.
seconds() {
  local TIMEFORMAT='%U %S'
  rm -f "$folder"/run.db*
  { time "$1" sweep --threads 1 --db "$folder/run.db" "${@:2}" > /dev/null 2> "$folder/log"; } 2>&1 |
    awk '{ print $1 + $2 }'
}

median() {
  sort -g "$1" | awk '{ value[NR] = $1 } END { print value[int((NR + 1) / 2)] }'
}

# race NAME FIRST_PROGRAM EXTRA_OPTIONS SWEEP_OPTION...: EXTRA_OPTIONS go to today's program alone.
race() {
  local round extra
  read -ra extra <<< "$3"
  rm -f "$folder"/{first,second}
  for ((round = 0; round < ${ROUNDS:-5}; ++round)); do
    seconds "$2" "${@:4}" >> "$folder/first"
    seconds "$today" "${@:4}" "${extra[@]}" >> "$folder/second"
  done
  awk -v name="$1" -v first="$(median "$folder/first")" -v second="$(median "$folder/second")" \
    'BEGIN { printf "%-40s %6.2f s %6.2f s %6.2f times the speed\n", name, first, second, first / second }'
}

personas=(--personas "novice,average,expert,sprinter,starer,hider")
race "AISLE 7, release and today" "$RELEASED" "" "${personas[@]}" --runs 200
race "Harbor Siege, release and today" "$RELEASED" "" --game harbor-siege --runs 60

# Values that cannot reach the play should cost nothing.
printf 'base = "aisle7"\nradio.range = 25\nhunter.door_time = 9\n[hunters.unused]\npursuit = "last_known"\n' > "$folder/idle.toml"
race "AISLE 7 today, without and with idle values" "$today" "--game $folder/idle.toml" "${personas[@]}" --runs 200
