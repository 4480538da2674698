cmake_minimum_required(VERSION 3.25)
project(embed_example LANGUAGES C CXX)

find_package(aislelab REQUIRED)

add_executable(embed_example main.cpp)
target_link_libraries(embed_example PRIVATE aislelab::simcore)
target_compile_definitions(embed_example PRIVATE GAME_FILE="${aislelab_DATASETS}/aisle7/game.toml")
