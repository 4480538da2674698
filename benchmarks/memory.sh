#!/usr/bin/env bash
# Peak memory of sweeping and exporting 100,000 runs and 1,000,000, with all events stored.
# Needs GNU time, about 12 GB in $TMPDIR, and some minutes. Arguments go to the sweep.
set -euo pipefail
aislelab=${AISLELAB:-build/aislelab}
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

measure() {
  /usr/bin/time --output "$folder/time" --format '%M KB, %e s' "$aislelab" "${@:2}" > /dev/null 2>&1
  printf '%-34s %s\n' "$1" "$(cat "$folder/time")"
}

for runs in 100000 1000000; do
  db=$folder/$runs.db
  measure "sweep of $runs runs" sweep --db "$db" --nights 3-6 --personas novice --runs $((runs / 4)) "$@"
  for format in csv json xlsx; do
    measure "export of $runs runs as $format" export "$db" runs --out "$folder/runs.$format"
  done
  measure "workbook of $runs runs" export "$db" --workbook --out "$folder/summary.xlsx"
  measure "flat file of $runs runs" export "$db" --flat --out "$folder/flat.db"
  rm "$folder/flat.db"
  measure "paths of 1 in 100 of $runs runs" export "$db" paths --runs-where 'bot % 100 = 0' --out "$folder/paths.csv"
  printf '%-34s %s\n' "file of $runs runs" "$(du -m "$db" | cut -f1) MB"
  rm "$db"
done
