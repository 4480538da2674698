#!/usr/bin/env bash
# Today's speed and memory beside the last release's, on the same work with all events stored. The
# two take turns, and each figure is a median. Needs GNU time and, for `threads`, two idle cores.
# Usage: benchmarks/against-release.sh [ROW...], of those in `rows` below; without any, all.
#   RELEASED    a built release; without it, one is built in a temporary folder
#   ROUNDS      5 unless given
#   THREADBARE  a checkout of that game, for the row of its largest level
set -euo pipefail
export LC_ALL=C
rows=(aisle7 harbor idle large audit threads runs threadbare)
release=da93b499497df70898110f7c9863cc58f0d6710e
today=${AISLELAB:-build/aislelab}
here=$(dirname "$0")
for row in "$@"; do
  [[ " ${rows[*]} " == *" $row "* ]] || { echo "No row '$row'. There are: ${rows[*]}" >&2; exit 2; }
done
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
if [[ -z ${RELEASED:-} ]]; then
  mkdir "$folder/release"
  git archive "$release" | tar -x -C "$folder/release"
  "$folder/release/dev" build > /dev/null
  RELEASED=$folder/release/build/aislelab
fi

# measure FILE COMMAND...: adds a line to FILE, of processor seconds, seconds on the clock and peak MB.
measure() {
  rm -f "$folder"/run.db*
  /usr/bin/time --output "$folder/time" --format '%U %S %e %M' "${@:2}" > /dev/null 2> "$folder/log" ||
    { tail "$folder/log" >&2; exit 1; }
  awk '{ print $1 + $2, $3, $4 / 1024 }' "$folder/time" >> "$folder/$1"
}

# median FILE COLUMN
median() {
  cut -d ' ' -f "$2" "$folder/$1" | sort -g | awk '{ value[NR] = $1 } END { print value[int((NR + 1) / 2)] }'
}

# race NAME COLUMN FIRST... -- SECOND... -- SHARED...: two commands that end alike. COLUMN picks the time.
race() {
  local name=$1 column=$2 round first=() second=()
  shift 2
  while [[ $1 != -- ]]; do first+=("$1"); shift; done
  shift
  while [[ $1 != -- ]]; do second+=("$1"); shift; done
  shift
  rm -f "$folder"/{first,second}
  for ((round = 0; round < ${ROUNDS:-5}; ++round)); do
    measure first "${first[@]}" "$@"
    measure second "${second[@]}" "$@"
  done
  echo "$(median first "$column") $(median first 3) $(median second "$column") $(median second 3)" |
    awk -v name="$name" '{ printf "%-46s %6.2f s %5.0f MB %6.2f s %5.0f MB %6.2f\n", name, $1, $2, $3, $4, $1 / $3 }'
}

processor=1
clock=2
stored=(--db "$folder/run.db")
alone=("${stored[@]}" --threads 1)
personas=(--personas "novice,average,expert,sprinter,starer,hider")
(($# == 0)) || rows=("$@")
printf '%-46s %17s %17s %6s\n' "Processor time, or for threads the clock's" First Second Ratio
for row in "${rows[@]}"; do
  case $row in
    aisle7)
      race "AISLE 7, release and today" $processor "$RELEASED" -- "$today" -- \
        sweep "${alone[@]}" "${personas[@]}" --runs 200
      ;;
    harbor)
      race "Harbor Siege, release and today" $processor "$RELEASED" -- "$today" -- \
        sweep "${alone[@]}" --game harbor-siege --runs 200
      ;;
    idle)
      # Values that cannot reach the play should cost nothing.
      printf 'base = "aisle7"\nradio.range = 25\nhunter.door_time = 9\n[hunters.unused]\npursuit = "last_known"\n' > "$folder/idle.toml"
      race "AISLE 7 today, without and with idle values" $processor "$today" sweep -- \
        "$today" sweep --game "$folder/idle.toml" -- "${alone[@]}" "${personas[@]}" --runs 200
      ;;
    large)
      "$here/aisles.sh" 512 512 > "$folder/large.txt"
      race "512 x 512, release and today" $processor "$RELEASED" -- "$today" -- \
        sweep "${alone[@]}" --layout "$folder/large.txt" --nights 1,6 --personas average,expert --runs 4
      ;;
    audit)
      "$here/aisles.sh" 160 120 > "$folder/audited.txt"
      race "The audit at 160 x 120, release and today" $processor "$RELEASED" -- "$today" -- \
        layout audit "$folder/audited.txt" --threads 2
      ;;
    threads)
      race "AISLE 7 today, one thread and two" $clock "$today" sweep --threads 1 -- \
        "$today" sweep --threads 2 -- "${stored[@]}" "${personas[@]}" --runs 500
      race "Harbor Siege today, one thread and two" $clock "$today" sweep --threads 1 -- \
        "$today" sweep --threads 2 -- "${stored[@]}" --game harbor-siege --runs 600
      ;;
    runs)
      race "Harbor Siege today, 600 runs and 6,000" $processor "$today" sweep --runs 200 -- \
        "$today" sweep --runs 2000 -- "${alone[@]}" --game harbor-siege
      ;;
    threadbare)
      # The release cannot open it.
      if [[ -z ${THREADBARE:-} ]]; then
        echo "Threadbare is left out: THREADBARE names no checkout"
        continue
      fi
      for ((round = 0; round < ${ROUNDS:-5}; ++round)); do
        measure level "$today" sweep "${alone[@]}" --game threadbare --personas expert --runs 10 \
          --layout "$THREADBARE/scenes/quests/lore_quests/quest_001/3_stealth_level/stealth_level.tscn"
      done
      printf '%-46s %6.2f s %5.0f MB\n' "Threadbare's largest level today, 10 runs" "$(median level 1)" "$(median level 3)"
      ;;
  esac
done
