add_library(fuzz_readers OBJECT EXCLUDE_FROM_ALL readers.cpp workspace.cpp)
target_link_libraries(fuzz_readers PUBLIC simulation)
if(NOT AISLELAB_FUZZ)
  return()  # The library alone gives lint its compile command.
endif()

# Only the readers, as the rest of simcore is slow to compile under the sanitizers.
file(GLOB format_sources CONFIGURE_DEPENDS
  ../simcore/formats/*.cpp ../simcore/formats/game/*.cpp ../simcore/formats/layouts/*.cpp
  ../simcore/formats/layouts/*/*.cpp ../simcore/answers/playtest*.cpp)
list(FILTER format_sources EXCLUDE REGEX "/parameter_listing\\.cpp$")
foreach(source answers/check_file answers/question results/measures
               stats/designs stats/intervals replay/pin_format system/linux system/linux_locks)
  list(APPEND format_sources ../simcore/${source}.cpp)
endforeach()
add_library(fuzzed_formats STATIC ${format_sources})
set_target_properties(fuzzed_formats PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_definitions(fuzzed_formats PRIVATE
  AISLELAB_SOURCE_DATASETS="${PROJECT_SOURCE_DIR}/datasets")
find_package(tomlplusplus REQUIRED)
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
target_link_libraries(fuzzed_formats
  PUBLIC simulation PRIVATE tomlplusplus::tomlplusplus pugixml::pugixml ZLIB::ZLIB ${ZSTD_LIBRARY}
  ICU::uc)

add_custom_target(fuzzers)
foreach(reader text table moving_ai tmx tiled_json godot ldtk game sweep drill checks playtest pin)
  add_executable(fuzz_${reader})
  target_link_libraries(fuzz_${reader} PRIVATE fuzz_readers fuzzed_formats)
  target_link_options(fuzz_${reader} PRIVATE
    -fsanitize=fuzzer "LINKER:--defsym=LLVMFuzzerTestOneInput=fuzz_${reader}")
  add_dependencies(fuzzers fuzz_${reader})
endforeach()
