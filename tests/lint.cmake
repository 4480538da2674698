# Joins targets for clang-tidy, which spends most of its time on the library headers of each unit.
# The result is only ever read, never linked.

# Moves the sources of the guests into the host's unit. At most one of them may define main().
function(lint_together host)
  foreach(guest ${ARGN})
    get_target_property(folder ${guest} SOURCE_DIR)
    get_target_property(sources ${guest} SOURCES)
    foreach(source ${sources})
      cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${folder})
      target_sources(${host} PRIVATE ${source})
    endforeach()
    set_target_properties(${guest} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  endforeach()
endfunction()

set_target_properties(simulation simcore ui simulation_tests core_tests command_tests window_tests
  PROPERTIES UNITY_BUILD_MODE BATCH)
lint_together(simulation tuning)
lint_together(simulation_tests test_support core_check)
lint_together(window_tests window_benchmark)
lint_together(benchmarks fuzz_readers)

# The other sources of these programs are among the tests'.
target_sources(simcore PRIVATE benchmarks/training.cpp)
target_sources(core_tests PRIVATE benchmarks/laws_benchmark.cpp)
target_sources(command_tests PRIVATE benchmarks/signs_benchmark.cpp)
set_target_properties(laws signs PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
