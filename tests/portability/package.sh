#!/usr/bin/env bash
# Builds a clone of the last commit, installs it, packages it and deletes it. Then each copy has to
# run a sweep and draw a chart, from another folder. Arguments go to cmake.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

git clone --quiet . "$folder/clone"
cd "$folder/clone"
cmake --preset release --log-level=WARNING "$@" > /dev/null
cmake --build build
cmake --install build --prefix "$folder/installed" > /dev/null
(cd build && cpack)
apt-get install --simulate "$PWD"/build/aislelab_*.deb > /dev/null
dpkg-deb --extract build/aislelab_*.deb "$folder/package"
mkdir "$folder/elsewhere"
cd "$folder/elsewhere"
rm -rf "$folder/clone"

for copy in installed package/usr; do
  rm -f results.db chart.png
  "$folder/$copy/bin/aislelab" sweep chase-speed --runs 5 --db results.db > /dev/null
  "$folder/$copy/bin/aislelab" chart results.db --x hunter.chase_speed --out chart.png
  file chart.png | grep 'PNG image'
  echo "package: $copy runs a sweep and draws a chart"
done
