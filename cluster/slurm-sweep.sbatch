#!/usr/bin/env bash
# UNTESTED on a real Slurm cluster. Runs one shard of a sweep in each task of a job array:
#
#   job=$(sbatch --parsable --array=1-32 slurm-sweep.sbatch SWEEP.toml 32 shards)
#   sbatch --dependency="afterok:$job" --wrap 'aislelab merge results.db shards/*.db'
#
# To finish shards that failed or ran out of time, submit again with only those, as in --array=7,19.
#SBATCH --job-name=aislelab
#SBATCH --cpus-per-task=4
#SBATCH --mem=1G
#SBATCH --time=01:00:00
set -euo pipefail
sweep=$1 shards=$2 folder=$3
mkdir -p "$folder"
exec "${AISLELAB:-aislelab}" sweep "$sweep" --shard "$SLURM_ARRAY_TASK_ID/$shards" \
  --threads "${SLURM_CPUS_PER_TASK:-1}" --db "$folder/$SLURM_ARRAY_TASK_ID.db"
