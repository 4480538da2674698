find_package(fmt 9 REQUIRED)
find_package(tomlplusplus 3.3 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(Boost 1.74 REQUIRED)
find_package(SQLite3 3.37 REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(TBB REQUIRED)
find_package(pugixml 1.11 REQUIRED)
find_package(ZLIB REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
find_library(XLSXWRITER_LIBRARY xlsxwriter REQUIRED)

# The simulation: no I/O, clock, threads or globals.
file(GLOB simulation_sources CONFIGURE_DEPENDS
  base/*.cpp world/*.cpp tuning/*.cpp senses/*.cpp hunter/*.cpp bots/*.cpp night/*.cpp)
add_library(simulation STATIC ${simulation_sources})
target_include_directories(simulation PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<INSTALL_INTERFACE:include>)
target_compile_features(simulation PUBLIC cxx_std_20)
# Fused multiply-adds would make a run depend on the compiler and the processor.
target_compile_options(simulation PUBLIC "$<BUILD_INTERFACE:-ffp-contract=off;-fno-math-errno>")
target_link_libraries(simulation PUBLIC fmt::fmt)
# Compiled as one unit, so that the tick loop is inlined across its files.
set_target_properties(simulation PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

# Everything else that needs no Qt.
file(GLOB simcore_sources CONFIGURE_DEPENDS
  stats/*.cpp formats/*.cpp formats/layouts/*.cpp results/*.cpp sweep/*.cpp analysis/*.cpp
  answers/*.cpp embed/*.cpp)
add_library(simcore STATIC ${simcore_sources})
set_source_files_properties(formats/datasets.cpp PROPERTIES
  COMPILE_DEFINITIONS AISLELAB_SOURCE_DATASETS="${PROJECT_SOURCE_DIR}/datasets")
# The time goes in the simulation and in SQLite, so light optimisation here only saves build time.
target_compile_options(simcore PRIVATE $<$<CONFIG:Release>:-O1>)
target_precompile_headers(simcore PRIVATE
  <algorithm> <filesystem> <functional> <optional> <span> <variant> <fmt/format.h>)
target_link_libraries(simcore
  PUBLIC simulation
  PRIVATE tomlplusplus::tomlplusplus pugixml::pugixml ZLIB::ZLIB ${ZSTD_LIBRARY})
# The installed header reaches none of the code that uses these, so its users need not have them.
foreach(library nlohmann_json::nlohmann_json Eigen3::Eigen Boost::headers SQLiteCpp SQLite::SQLite3
                TBB::tbb ${XLSXWRITER_LIBRARY})
  target_link_libraries(simcore PRIVATE $<BUILD_INTERFACE:${library}>)
endforeach()
