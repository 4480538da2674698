find_package(fmt 9 REQUIRED)
find_package(tomlplusplus 3.3 REQUIRED)

# The simulation: no I/O, clock, threads or globals.
file(GLOB simulation_sources CONFIGURE_DEPENDS
  base/*.cpp world/*.cpp tuning/*.cpp hunter/*.cpp bots/*.cpp night/*.cpp)
file(GLOB other_sources CONFIGURE_DEPENDS formats/*.cpp)
add_library(simcore STATIC ${simulation_sources} ${other_sources})
target_include_directories(simcore PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_options(simcore PUBLIC -ffp-contract=off -fno-math-errno)
target_compile_definitions(simcore PRIVATE AISLELAB_SOURCE_DATASETS="${PROJECT_SOURCE_DIR}/datasets")
target_link_libraries(simcore PUBLIC fmt::fmt PRIVATE tomlplusplus::tomlplusplus)
