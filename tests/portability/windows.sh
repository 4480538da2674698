#!/usr/bin/env bash
# Builds for Windows all that needs no Qt, and holds it under Wine to the results of build/.
# Arguments go to cmake.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
root=$PWD
export WINEPREFIX=$root/build-mingw/wine WINEDEBUG=-all LC_ALL=C.UTF-8 DISPLAY=
folder=$(mktemp -d)
trap 'jobs -p | xargs -r kill -KILL; rm -rf "$folder"' EXIT

packaging/windows/libraries.sh
cmake --preset mingw --log-level=WARNING "$@" > /dev/null
cmake --build build-mingw
mkdir -p "$WINEPREFIX"

wineserver --persistent=60 || true  # It refuses if one is running already.
build/tests/portability/core_check "$folder/linux.db" > "$folder/linux"
wine build-mingw/tests/portability/core_check.exe "$folder/wine.db" |
  diff -u --strip-trailing-cr "$folder/linux" -
echo "windows: the same signatures"

# From here on the program is an installed copy, and every path has spaces and non-Latin letters.
work="$folder/мои уровни 关卡"
cmake --install build-mingw --prefix "$work/程序 files" > /dev/null
cd "$work"
cp -r "$root/datasets/heist" "ограбление 1"
linux=$root/build/aislelab
windows=(wine "程序 files/bin/aislelab.exe")
same_rows() {
  for view in runs chases detections results; do
    "$linux" export "$1" "$view" > expected.csv
    "${windows[@]}" export "$2" "$view" | cmp expected.csv -
  done
}
count() { "${windows[@]}" export "$1" --sql "SELECT count(*) FROM $2" 2> /dev/null | tail -n 1; }

sweep=(sweep --game "ограбление 1/game.toml" --name "проба 试" --runs 4 --personas expert --vary 'hunter.patrol_speed=1,2')
"$linux" "${sweep[@]}" --db one.db > /dev/null
"${windows[@]}" "${sweep[@]}" --shard 1/2 --db "часть 1.db" > /dev/null
"$linux" "${sweep[@]}" --shard 2/2 --db "часть 2.db" > /dev/null
"${windows[@]}" merge "всё вместе.db" "часть 1.db" "часть 2.db" > /dev/null
"$linux" merge merged.db "часть 1.db" "часть 2.db" > /dev/null
same_rows one.db "всё вместе.db"
same_rows one.db merged.db
for _ in new replaced; do
  "${windows[@]}" export "всё вместе.db" sweeps --out "таблица 表.csv"
done
grep -q "проба 试" "таблица 表.csv"
echo "windows: shards from Wine and Linux merge to the rows of one machine"

sweep=(sweep --runs 600 --personas novice --threads 1)
"$linux" "${sweep[@]}" --db whole.db > /dev/null
"${windows[@]}" "${sweep[@]}" --db "убит 杀.db" > /dev/null &
until [[ $(count "убит 杀.db" runs) == [1-9]* ]]; do kill -0 $!; done
kill -STOP $!
[[ $(count "убит 杀.db" "sweeps WHERE status = 'running'") == 1 ]]
kill -KILL $!
wait $! || true
[[ $(count "убит 杀.db" "sweeps WHERE status = 'interrupted'") == 1 ]]
"${windows[@]}" sweep --db "убит 杀.db" --resume > /dev/null
same_rows whole.db "убит 杀.db"
echo "windows: a killed sweep resumes to the same rows"

cmake -S "$root/examples/embed" -B example -G Ninja --toolchain "$root/packaging/windows/mingw.cmake" \
  "-Daislelab_DIR=$work/程序 files/lib/cmake/aislelab" > /dev/null
cmake --build example > /dev/null
wine example/embed_host.exe example/libembed_plugin.dll | grep "expert bot 1"

# Not by ctest, which would start Wine for each test.
cd "$root/build-mingw/tests"
wine simulation_tests.exe --gtest_brief=1
wine core_tests.exe --gtest_brief=1
"$root/tests/portability/mingw.sh" ui
