# Global, for tests/portability.
set(CMAKE_FIND_PACKAGE_TARGETS_GLOBAL ON)
find_package(fmt 9 REQUIRED)
find_package(tomlplusplus 3.3 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)  # 3.4 or later. Each major version refuses any other.
if(POLICY CMP0167)
  cmake_policy(SET CMP0167 NEW)
endif()
find_package(Boost 1.74 REQUIRED)
find_package(SQLite3 3.37 REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(Threads REQUIRED)
find_package(TBB REQUIRED)
find_package(pugixml 1.11 REQUIRED)
find_package(ZLIB REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
find_library(XLSXWRITER_LIBRARY xlsxwriter)
find_library(MINIZIP_LIBRARY minizip)

# A game may link the library into a shared object. Hidden symbols stay out of that object's
# interface, and are called and inlined as directly as in a program.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

# A target for some of the simulation, which has no I/O, clock, threads or globals.
function(add_simulation target type)
  add_library(${target} ${type})
  target_include_directories(${target} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<INSTALL_INTERFACE:include>)
  # g++ spends more on packing a Vec2 into one register than the packed arithmetic saves. Unswitching
  # takes the test for a missing route table out of the loops that read one.
  target_compile_options(${target} PRIVATE
    "$<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize;-funswitch-loops>")
  target_link_libraries(${target}
    PUBLIC $<BUILD_INTERFACE:fmt::fmt> PRIVATE fmt::fmt $<BUILD_INTERFACE:Boost::headers>)
  # Always in units, so that the tick loop is inlined across its files.
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON)
endfunction()

function(add_engine_units target)
  add_unit(${target} engine world/*.cpp senses/*.cpp rules/*.cpp hunters/*.cpp sim/*.cpp)
  add_unit(${target} bots bots/*.cpp)
  # Apart, so that the look and the chase above are inlined whole without drawing these in.
  add_unit(${target} navigator bots/forecast*.cpp bots/navigator*.cpp bots/path_*.cpp bots/patrol*.cpp
    bots/course.cpp bots/pan.cpp bots/sense_tables.cpp bots/threat_map*.cpp bots/whereabouts*.cpp)
endfunction()

add_simulation(tuning OBJECT)
add_unit(tuning tuning base/*.cpp tuning/*.cpp)
target_compile_options(tuning PRIVATE ${light_optimisation})
add_simulation(simulation STATIC)
add_engine_units(simulation)
target_sources(simulation PRIVATE $<TARGET_OBJECTS:tuning>)

# Everything else that needs no Qt.
add_library(simcore STATIC)
foreach(folder stats results sweep replay figures answers report embed)
  add_unit(simcore ${folder} ${folder}/*.cpp)
endforeach()
add_unit(simcore formats formats/*.cpp formats/game/*.cpp)
add_unit(simcore layouts formats/layouts/*.cpp)
add_unit(simcore drawing formats/layouts/drawing/*.cpp formats/layouts/tiled/*.cpp
  formats/layouts/ldtk/*.cpp)
add_unit(simcore godot formats/layouts/godot/*.cpp)
# Apart from the other formats, which a game that embeds the rules links without libxlsxwriter.
add_unit(simcore tables formats/tables/*.cpp formats/game/parameter_listing.cpp)
if(XLSXWRITER_LIBRARY AND MINIZIP_LIBRARY)
  target_link_libraries(simcore PRIVATE
    $<BUILD_INTERFACE:${XLSXWRITER_LIBRARY}> $<BUILD_INTERFACE:${MINIZIP_LIBRARY}>)
else()
  message(NOTICE "libxlsxwriter or minizip is missing, so this build will not write .xlsx files.")
  set_source_files_properties(formats/tables/xlsx_sink.cpp PROPERTIES HEADER_FILE_ONLY ON)
  add_unit(simcore tables formats/tables/stand_in/no_xlsx.cpp)
endif()
if(WIN32)
  add_unit(simcore system system/windows*.cpp)
else()
  find_package(ICU REQUIRED COMPONENTS uc)
  add_unit(simcore system system/linux*.cpp)
  target_link_libraries(simcore PRIVATE ICU::uc)
endif()
# The same game needs this file too, and none of the threads that the rest of its folder uses.
set_source_files_properties(sweep/world_cache.cpp PROPERTIES UNITY_GROUP embed)
set_source_files_properties(formats/datasets.cpp PROPERTIES
  COMPILE_DEFINITIONS AISLELAB_SOURCE_DATASETS="${PROJECT_SOURCE_DIR}/datasets")
# The time goes in the simulation and in SQLite, so light optimisation here only saves build time.
target_compile_options(simcore PRIVATE ${light_optimisation})
# Boost.Math tries out long double as the program starts, which throws under Valgrind.
target_compile_definitions(simcore PRIVATE BOOST_MATH_PROMOTE_DOUBLE_POLICY=false)
target_precompile_headers(simcore PRIVATE
  <algorithm> <filesystem> <functional> <optional> <span> <variant> <fmt/format.h>)
target_include_directories(simcore PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(simcore
  INTERFACE simulation
  PRIVATE $<BUILD_INTERFACE:fmt::fmt> tomlplusplus::tomlplusplus pugixml::pugixml ZLIB::ZLIB ${ZSTD_LIBRARY})
# The installed header reaches none of the code that uses these, so its users need not have them.
foreach(library nlohmann_json::nlohmann_json Eigen3::Eigen Boost::headers SQLiteCpp TBB::tbb)
  target_link_libraries(simcore PRIVATE $<BUILD_INTERFACE:${library}>)
endforeach()

# C++17 code leaves std::string's members to the linker, which would take them from any unit here.
target_compile_features(simcore INTERFACE cxx_std_20)
# The templates of the standard library and of fmt ask to be exported, whatever the compiler is told.
target_link_options(simcore INTERFACE
  "$<INSTALL_INTERFACE:$<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs=libsimcore.a:libsimulation.a>>")

if(AISLELAB_PROFILE)
  include(${PROJECT_SOURCE_DIR}/cmake/profile.cmake)
endif()
