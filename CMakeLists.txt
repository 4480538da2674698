cmake_minimum_required(VERSION 3.25)
project(aislelab VERSION 0.1.0 LANGUAGES C CXX)

option(AISLELAB_APP "Build the window and the command line" ON)
option(AISLELAB_TESTS "Build the tests and benchmarks" OFF)
option(AISLELAB_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 warns wrongly inside std::string for "text" + string (GCC bug 105329).
  add_compile_options(-Wno-restrict)
endif()
if(AISLELAB_WERROR)
  add_compile_options(-Werror)
endif()

add_subdirectory(simcore)
if(AISLELAB_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
