set(AISLELAB_PREBUILT "" CACHE FILEPATH
  "A libsimcore.a from which core_check takes what it does not compile")
set(AISLELAB_RECOMPILED "" CACHE STRING "With it, the folders to compile besides the simulation")

add_executable(core_check core_check.cpp)
target_compile_options(core_check PRIVATE ${no_optimisation})
use_utf8(core_check)
if(NOT AISLELAB_PREBUILT)
  target_link_libraries(core_check PRIVATE simcore)
  return()
endif()

# Each unit of the archive is taken whole from here, or whole from there.
foreach(folder ${AISLELAB_RECOMPILED})
  file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/simcore/${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX parameter_listing)
  target_sources(core_check PRIVATE ${sources})
endforeach()
set_target_properties(core_check PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_compile_definitions(core_check PRIVATE AISLELAB_SOURCE_DATASETS="${PROJECT_SOURCE_DIR}/datasets")
get_target_property(simcore_libraries simcore LINK_LIBRARIES)
target_link_libraries(core_check PRIVATE ${AISLELAB_PREBUILT} simulation ${simcore_libraries})
