#!/usr/bin/env bash
# Draws the pictures of the vision shapes. Usage: shapes.sh [PROGRAM]. Needs ImageMagick.
set -euo pipefail
here=$(dirname "$0")
for shape in all_round bubble box cone tapered zoned coffin; do
  picture=$here/shape-$shape.png
  "${1:-aislelab}" senses --layout "$here/open-floor.txt" --at 19,12 --facing east --show sight \
    --set world.square_size=1 --set hunter.sight_range=12 --set awareness.model=meter \
    --set "vision.shape=$shape" --out "$picture"
  convert "$picture" -resize 50% -crop 620x377+12+120 +repage -strip +dither -colors 64 "$picture"
done
