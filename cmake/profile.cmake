# Has g++ lay the simulation out by how it runs. A copy that counts its branches plays the shipped
# games, and the real one is compiled with those counts. No result depends on this.

add_simulation(counting OBJECT)
add_engine_units(counting)
target_compile_options(counting PRIVATE -fprofile-arcs)

# By its file, as the target would bring the real simulation with it.
add_executable(training EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/benchmarks/training.cpp)
get_target_property(simcore_libraries simcore LINK_LIBRARIES)
target_link_libraries(training PRIVATE counting tuning $<TARGET_FILE:simcore> ${simcore_libraries})
add_dependencies(training simcore)
target_compile_options(training PRIVATE ${no_optimisation})
target_link_options(training PRIVATE -fprofile-arcs)

# g++ reads a unit's counts from beside its object file. Counts that are as before compile nothing.
set(counted ${CMAKE_CURRENT_BINARY_DIR}/counts)
set(units ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/simulation.dir/Unity)
set(profiles)
foreach(unit engine bots navigator)
  list(APPEND profiles unity_${unit}_cxx.cxx.gcda)
  set_source_files_properties(${units}/unity_${unit}_cxx.cxx PROPERTIES
    OBJECT_DEPENDS ${units}/unity_${unit}_cxx.cxx.gcda)
endforeach()
list(TRANSFORM profiles PREPEND ${counted}/ OUTPUT_VARIABLE written)
list(TRANSFORM profiles PREPEND ${units}/ OUTPUT_VARIABLE read)
add_custom_command(OUTPUT ${read} DEPENDS training
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${counted}
  COMMAND ${CMAKE_COMMAND} -E env GCOV_PREFIX=${counted} GCOV_PREFIX_STRIP=999 $<TARGET_FILE:training>
  COMMAND ${CMAKE_COMMAND} -E copy_if_different ${written} ${units}
  COMMENT "Playing the shipped games, to profile the simulation" VERBATIM)
target_sources(simulation PRIVATE ${read})

# Code that no shipped game reaches is optimised as usual. What makes the code larger is left out, as
# the hot part already overflows the instruction cache.
target_compile_options(simulation PRIVATE -fprofile-use -fprofile-partial-training
  -fno-profile-values -fno-vpt -fno-unroll-loops -fno-peel-loops -fno-tracer)
# A branch that the counts show to be unpredictable is worth many more instructions to avoid than g++
# assumes.
target_compile_options(simulation PRIVATE --param=max-rtl-if-conversion-insns=20
  --param=max-rtl-if-conversion-unpredictable-cost=100 --param=max-rtl-if-conversion-predictable-cost=10)
# The two copies' units have different paths, so functions are matched by number.
foreach(target counting simulation)
  target_compile_options(${target} PRIVATE --param=profile-func-internal-id=1)
endforeach()
