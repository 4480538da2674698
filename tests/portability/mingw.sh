#!/usr/bin/env bash
# Has MinGW's compiler read a folder against this machine's headers. It makes no code, and so needs
# no library built for Windows. With no argument it is the quick check of simcore: all of that is
# preprocessed, and the files that touch paths or the system are compiled.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

# The libraries' headers, without the C library's beside them.
ln -s /usr/include/{boost,eigen3/Eigen,fmt,minizip,nlohmann,oneapi,SQLiteCpp,tbb,toml++} \
  /usr/include/{pugi*,sqlite3.h,xlsxwriter*,zconf.h,zlib.h,zstd*} "$folder"
compiler=(x86_64-w64-mingw32-g++-posix -std=c++20 -I. -isystem "$folder" -DTOML_HEADER_ONLY=0
  -DAISLELAB_SOURCE_DATASETS='""')
for qt in /usr/include/*/qt6{,/Qt{Core,Gui,Widgets,Charts,Svg}}; do
  compiler+=(-isystem "$qt")
done

sources() { find "$1" -name '*.cpp' -not -path '*/system/*' | sort; }
as_unit() { sed 's/.*/#include "&"/'; }
compile() { "${compiler[@]}" -fsyntax-only -x c++ -; }

if (($# > 0)); then
  { echo '#include <windows.h>' && sources "$1" | as_unit; } | compile
  echo "mingw: $1 compiles"
  exit
fi

# Windows' headers define near and far as nothing.
{ echo '#pragma GCC poison near far' && sources simcore | as_unit; } | "${compiler[@]}" -E -x c++ - > /dev/null
touching() { sources simcore | grep -v stand_in | xargs grep -lE '\bPath\b|filesystem|\bos::'; }
touching | grep /formats/ | as_unit | compile &
touching | grep -v /formats/ | as_unit | compile
printf '%s\n' simcore/system/windows*.cpp | as_unit | compile
wait $!
echo "mingw: simcore compiles"
