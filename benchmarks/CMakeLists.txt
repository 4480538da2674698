find_package(benchmark REQUIRED)

add_executable(benchmarks sweep_benchmarks.cpp part_benchmarks.cpp import_benchmarks.cpp)
target_compile_options(benchmarks PRIVATE ${light_optimisation})
# Google Benchmark's macros use __COUNTER__.
target_compile_options(benchmarks PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-c2y-extensions>)
target_link_libraries(benchmarks PRIVATE simcore benchmark::benchmark)
add_dependencies(benchmarks aislelab)
target_compile_definitions(benchmarks PRIVATE AISLELAB_PROGRAM="$<TARGET_FILE:aislelab>")

foreach(name laws signs)
  add_executable(${name} EXCLUDE_FROM_ALL
    ${name}_benchmark.cpp ../tests/laws/laws.cpp ../tests/laws/law_cases.cpp)
  target_link_libraries(${name} PRIVATE test_support)
endforeach()

find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
add_executable(window_benchmark EXCLUDE_FROM_ALL window/main.cpp)
target_link_libraries(window_benchmark PRIVATE ui Qt6::Test)
