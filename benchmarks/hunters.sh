#!/usr/bin/env bash
# The cost of a tick with 4 to 64 guards on the Bastion, with radio, search map and flanking on.
# Fails if a guard costs over 1.5 times as much among 64 as among 4.
# Usage: benchmarks/hunters.sh [PROGRAM]
set -euo pipefail
export LC_ALL=C
program=${1:-build/aislelab}
bastion=$(dirname "$0")/../datasets/harbor-siege/layouts/bastion.txt
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
TIMEFORMAT=%U

echo "guards  us_a_tick  us_a_tick_and_guard"
for guards in 4 8 16 32 64; do
    # The plan without its hunters, and with this many spread evenly over the floor north of the quay.
    awk -v guards="$guards" '
        /^\[/ { past = 1 }
        !past && NR < 22 { for (x = 2; x < length($0); x++) if (substr($0, x - 1, 3) == "...") spot[spots++] = (x - 1) "," (NR - 1) }
        /^door/ { door[$2] = 1 }
        !/^(hunter|camera)/
        END {
            for (i = 0; i < guards; i++) {
                at = int(i * spots / guards)
                while (spot[at] in door) at++
                print "hunter " spot[at] " route=" spot[(at + 97) % spots]
            }
        }' "$bastion" >"$work/plan.txt"
    rm -f "$work"/runs.db*
    seconds=$({ time "$program" sweep --db "$work/runs.db" --game harbor-siege --layout "$work/plan.txt" \
        --personas average --runs $((640 / guards)) --threads 1 --events none \
        --set objective.ends_on=neither --set shift.time_limit=60 >/dev/null 2>&1; } 2>&1)
    "$program" export "$work/runs.db" --sql "SELECT sum(duration_s) * 60 FROM runs" --out "$work/ticks.csv" >/dev/null
    echo "$guards $seconds $(tail -n 1 "$work/ticks.csv")"
done | awk '
    { each = 1e6 * $2 / $3 / $1; printf "%6d  %9.2f  %19.3f\n", $1, each * $1, each; if (NR == 1) first = each }
    END { exit NR != 5 || each > 1.5 * first }'
