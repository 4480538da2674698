cmake_minimum_required(VERSION 3.25)
project(embed_example LANGUAGES C CXX)

find_package(aislelab 0.2 REQUIRED)

# The same code as a program, and as a shared object such as an engine loads.
add_executable(embed_example main.cpp)
add_library(embed_plugin MODULE main.cpp)
foreach(target embed_example embed_plugin)
  target_link_libraries(${target} PRIVATE aislelab::simcore)
  target_compile_definitions(${target} PRIVATE DATASETS="${aislelab_DATASETS}")
endforeach()
set_target_properties(embed_plugin PROPERTIES WINDOWS_EXPORT_ALL_SYMBOLS ON)

# Stands for the engine: embed_host ./libembed_plugin.so
add_executable(embed_host host.cpp)
target_link_libraries(embed_host PRIVATE ${CMAKE_DL_LIBS})
