# The flags of each compiler. They apply to this project's folders, and reach no user of the library.
if(MSVC)
  # /fp:precise fuses no multiply-adds. Warning 5030 is for the gnu:: attributes, which are hints.
  add_compile_options(/W3 /wd4244 /wd4267 /wd5030 /permissive- /utf-8 /bigobj /fp:precise)
  add_compile_definitions(NOMINMAX _CRT_SECURE_NO_WARNINGS)
  add_link_options(/STACK:8388608)  # As on Linux.
  set(warnings_as_errors /WX)
else()
  # -O3 compiles slower, and is no faster here.
  string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual)
  # Fused multiply-adds would make a run depend on the compiler and the processor.
  add_compile_options(-ffp-contract=off -fno-math-errno)
  set(warnings_as_errors -Werror)
  set(light_optimisation $<$<CONFIG:Release>:-O1>)
  set(no_optimisation -O0)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 warns wrongly inside std::string for "text" + string (GCC bug 105329).
  add_compile_options(-Wno-restrict)
endif()
if(MINGW)
  add_compile_options(-Wa,-mbig-obj)
  add_link_options(LINKER:--stack,8388608)
endif()
if(AISLELAB_WERROR)
  add_compile_options(${warnings_as_errors})
endif()
# No file uses modules, and scanning for them turns unity builds off.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# On Windows, makes a program's arguments, environment and narrow file names UTF-8.
function(use_utf8 program)
  if(MSVC)
    target_sources(${program} PRIVATE ${PROJECT_SOURCE_DIR}/packaging/windows/utf8.manifest)
  elseif(WIN32)
    target_sources(${program} PRIVATE ${PROJECT_SOURCE_DIR}/packaging/windows/utf8.rc)
  endif()
endfunction()
if(MINGW)
  enable_language(RC)
endif()
