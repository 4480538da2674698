find_package(CLI11 2.1 REQUIRED)

file(GLOB app_sources CONFIGURE_DEPENDS *.cpp)
add_executable(aislelab ${app_sources})
set_target_properties(aislelab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(aislelab PRIVATE AISLELAB_VERSION="${PROJECT_VERSION}")
target_compile_options(aislelab PRIVATE ${light_optimisation})
target_precompile_headers(aislelab PRIVATE <filesystem> <functional> <iostream> <map> <variant>)
target_link_libraries(aislelab PRIVATE ui CLI11::CLI11)
