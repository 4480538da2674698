# Everything that building and testing needs on a Linux that is not Debian 12, or without root.
# The steps are in docs/install.md.
name: aislelab
channels:
  - conda-forge
  - nodefaults
dependencies:
  - gcc_linux-64
  - gxx_linux-64
  - cmake
  - ninja
  - ccache
  - qt6-main
  - qt6-charts
  - libgl-devel
  - cli11
  - eigen
  - fmt
  - icu
  - libboost-devel
  - libsqlite
  - nlohmann_json
  - pugixml
  - sqlitecpp
  - tbb-devel
  - tomlplusplus
  - zlib
  - zstd
  # For the tests.
  - benchmark
  - gmock
  - gtest
