find_package(Qt6 6.4 REQUIRED GLOBAL COMPONENTS Widgets Charts Svg)

file(GLOB_RECURSE ui_sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(ui STATIC ${ui_sources})
set_target_properties(ui PROPERTIES AUTOMOC ON)
# Drawing time is spent inside Qt, so light optimisation here only saves build time.
target_compile_options(ui PRIVATE $<$<CONFIG:Release>:-O1>)
target_precompile_headers(ui PRIVATE <QtWidgets> <filesystem> <thread> <fmt/format.h>)
target_link_libraries(ui PUBLIC simcore Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg)
