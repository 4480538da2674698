#!/usr/bin/env bash
# Prints a synthetic AISLE 7 plan of WIDTH x HEIGHT squares: blocks of 6 x 1, two squares apart, of
# which every fifth is a low bin, and 22 markers spread at random over the floor. Always the same.
# Usage: benchmarks/aisles.sh WIDTH HEIGHT
set -euo pipefail
awk -v width="$1" -v height="$2" '
    # Park and Miller, as rand() differs from one awk to the next.
    function below(limit) { seed = seed * 16807 % 2147483647; return seed % limit }
    function fixture(x, y) {
        if (x == 0 || y == 0 || x == width - 1 || y == height - 1) return "#"
        if (y % 3 != 0 || y >= height - 3 || (x - 1) % 8 < 2 || x >= width - 3) return "."
        return (y / 3 + 2 * int((x - 1) / 8)) % 5 == 0 ? "P" : "S"
    }
    BEGIN {
        seed = 1
        markers = "@EX$******************"
        for (placed = 0; placed < length(markers);) {
            x = below(width)
            y = below(height)
            if (fixture(x, y) == "." && !((x, y) in marker)) marker[x, y] = substr(markers, ++placed, 1)
        }
        for (y = 0; y < height; y++) {
            for (x = 0; x < width; x++) printf "%s", (x, y) in marker ? marker[x, y] : fixture(x, y)
            print ""
        }
    }'
