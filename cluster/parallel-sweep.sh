#!/usr/bin/env bash
# Runs a sweep as shards under GNU parallel, and merges them. If a shard fails, run the same command
# again: only the failed ones are started, and each carries on from its finished blocks.
#
#   parallel-sweep.sh SWEEP.toml SHARDS RESULTS.db [OPTIONS FOR PARALLEL...]
#
# For other machines add, for example, --sshlogin a,b --workdir . ; each needs aislelab, and this
# folder on a shared disk. $AISLELAB names the program if it is not on the PATH.
set -euo pipefail
if (($# < 3)); then
  echo "usage: $0 SWEEP.toml SHARDS RESULTS.db [OPTIONS FOR PARALLEL...]" >&2
  exit 2
fi
sweep=$1 shards=$2 results=$3
aislelab=${AISLELAB:-aislelab}
folder=$results.shards

# parallel knows a job by its number alone, so the shards of any other sweep are moved aside.
identity=$("$aislelab" sweep "$sweep" --hash)-$shards
if [[ -e $folder/jobs.log && $(cat "$folder/identity" 2> /dev/null) != "$identity" ]]; then
  aside=$(mktemp -d "$folder.old-XXXX")
  mv -T "$folder" "$aside"
  echo "The sweep has changed. The earlier shards are now in $aside." >&2
fi
mkdir -p "$folder"
echo "$identity" > "$folder/identity"

# parallel starts a job for each core, so each takes one thread.
seq "$shards" | parallel --joblog "$folder/jobs.log" --resume-failed "${@:4}" --quote \
  "$aislelab" sweep "$sweep" --shard "{}/$shards" --threads 1 --db "$folder/{}.db" > /dev/null
"$aislelab" merge "$results" "$folder"/*.db
