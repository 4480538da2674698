#!/usr/bin/env bash
# Times solve and sensitivity at their defaults on two threads, plays the solved game again on a
# seed of its own, and measures what pairing saves. Usage: benchmarks/answers.sh [PROGRAM]
set -euo pipefail
program=${1:-build/aislelab}
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
TIMEFORMAT='%1R s, %1U s of processor time'

time "$program" solve --threads 2 --personas average --target 85%,75%,65%,55%,45%,35% \
  --adjust hunter.night_multiplier=0.8:1.5 --out "$folder/tuned.toml" 2>/dev/null
"$program" sweep --game "$folder/tuned.toml" --personas average --precision 0.015 --seed 2 \
  --events none --db "$folder/results.db" 2>/dev/null

time "$program" sensitivity --threads 2 --nights 3 \
  --vary hunter.chase_speed=4:5 --vary player.stamina=2:8 2>/dev/null

for change in hunter.chase_speed=4.6 player.stamina=5 gaze.lunge_time=0.7; do
  echo "$change: $("$program" compare --personas average --with "$change" 2>/dev/null | tail -1)"
done
