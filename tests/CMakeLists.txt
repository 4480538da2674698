find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_link_libraries(test_support PUBLIC simcore GTest::gmock)
target_compile_definitions(test_support PUBLIC AISLELAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Test code gains nothing from optimisation, and compiles much faster without it.
target_compile_options(test_support PUBLIC ${no_optimisation})
target_precompile_headers(test_support PRIVATE <gmock/gmock.h> <fmt/format.h> <filesystem>)

# One test program from every source file in the given folders.
function(add_test_program name)
  add_executable(${name})
  foreach(folder ${ARGN})
    add_unit(${name} ${folder} ${folder}/*.cpp)
  endforeach()
  target_link_libraries(${name} PRIVATE test_support GTest::gmock_main)
  target_precompile_headers(${name} REUSE_FROM test_support)
  use_utf8(${name})
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 600)
endfunction()

add_test_program(simulation_tests base world senses rules hunters sim bots)

add_test_program(core_tests stats tuning formats results sweep replay figures answers report embed laws)
if(NOT WIN32)
  add_unit(core_tests results linux/*.cpp)
endif()
find_package(ZLIB REQUIRED)
target_link_libraries(core_tests PRIVATE ZLIB::ZLIB SQLiteCpp)

if(with_window)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
  add_test_program(command_tests app)
  add_dependencies(command_tests aislelab)
  target_link_libraries(command_tests PRIVATE Qt6::Core)
  target_compile_definitions(command_tests PRIVATE
    AISLELAB_PROGRAM="$<TARGET_FILE:aislelab>" CMAKE_PROGRAM="${CMAKE_COMMAND}"
    AISLELAB_BINARY_DIR="${PROJECT_BINARY_DIR}")

  add_test_program(window_tests ui)
  target_link_libraries(window_tests PRIVATE ui Qt6::Test)
  # Qt's flags differ from those that the shared precompiled header was built with.
  set_target_properties(command_tests window_tests PROPERTIES
    DISABLE_PRECOMPILE_HEADERS ON UNITY_BUILD ON)
endif()

add_subdirectory(portability)

# The embedding example, here only so that warnings and lint cover it. A test builds it for real
# against an installed copy.
configure_file(${PROJECT_SOURCE_DIR}/simcore/embed/simcore.h installed/aislelab/simcore.h COPYONLY)
add_library(embed_example OBJECT ${PROJECT_SOURCE_DIR}/examples/embed/main.cpp)
add_library(embed_host OBJECT ${PROJECT_SOURCE_DIR}/examples/embed/host.cpp)
target_include_directories(embed_example PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/installed)
target_compile_definitions(embed_example PRIVATE DATASETS="datasets")
