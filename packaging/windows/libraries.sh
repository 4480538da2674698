#!/usr/bin/env bash
# Builds the libraries for MinGW in build-mingw-libraries/, from Debian 12's source packages. It
# needs no root, and skips what it has already built.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
toolchain=$PWD/mingw.cmake
mkdir -p ../../build-mingw-libraries/{include,lib,share/cmake,sources/lists/partial}
cd ../../build-mingw-libraries
prefix=$PWD

# These are only headers, and the installed ones serve any system.
ln -sfn /usr/include/{boost,eigen3,nlohmann,CLI,toml++} include/
cp -r /usr/share/eigen3 share/
cp -r /usr/share/cmake/{nlohmann_json,CLI11} share/cmake/
mkdir -p share/cmake/tomlplusplus
cp /usr/lib/*/cmake/tomlplusplus/tomlplusplusConfigVersion.cmake share/cmake/tomlplusplus/
echo 'add_library(tomlplusplus::tomlplusplus INTERFACE IMPORTED)' > share/cmake/tomlplusplus/tomlplusplusConfig.cmake

cd sources
if [[ ! -e fetched ]]; then
  # A list of our own, for the mirror that this machine already uses.
  # shellcheck disable=SC2016
  apt-get indextargets --format 'deb-src $(REPO_URI) bookworm main' 'Origin: Debian' 'Codename: bookworm' |
    sort -u > sources.list
  apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD/lists")
  "${apt[@]}" update
  "${apt[@]}" source fmtlib libzstd onetbb pugixml sqlite3 sqlitecpp > /dev/null
  touch fetched
fi

# library NAME SOURCE_FOLDER [CMAKE_OPTION...]
library() {
  [[ ! -e $1.done ]] || return 0
  cmake -S "$2" -B "$1.build" -G Ninja --toolchain "$toolchain" --install-prefix "$prefix" -Wno-dev \
    --no-warn-unused-cli -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF \
    -DCMAKE_{C,CXX}_FLAGS_RELEASE='-O1 -DNDEBUG' "${@:3}" > /dev/null
  cmake --build "$1.build" --target install > "$1.log" || { cat "$1.log" && return 1; }
  touch "$1.done"
}

if [[ ! -e $prefix/lib/libsqlite3.a ]]; then
  make -s -C sqlite3-*/ -f Makefile.linux-gcc TOP=. sqlite3.c > /dev/null
  x86_64-w64-mingw32-gcc-posix -O1 -DSQLITE_ENABLE_COLUMN_METADATA -DSQLITE_ENABLE_MATH_FUNCTIONS \
    -c sqlite3-*/sqlite3.c
  cp sqlite3-*/sqlite3.h "$prefix/include/"
  x86_64-w64-mingw32-ar rcs "$prefix/lib/libsqlite3.a" sqlite3.o
fi
library sqlitecpp sqlitecpp-*/ -DSQLITECPP_{INTERNAL_SQLITE,RUN_CPPLINT,RUN_CPPCHECK}=OFF
library fmt fmtlib-*/ -DFMT_{DOC,TEST}=OFF
library pugixml pugixml-*/
library zstd libzstd-*/build/cmake -DZSTD_{BUILD_PROGRAMS,BUILD_SHARED,LEGACY_SUPPORT}=OFF
library tbb onetbb-*/ -DTBB_{TEST,STRICT}=OFF -DTBBMALLOC_BUILD=OFF -DTBB_ENABLE_IPO=OFF
library gtest /usr/src/googletest
