include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(datasets_folder ${CMAKE_INSTALL_DATADIR}/aislelab/datasets)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/aislelab)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/datasets/ DESTINATION ${datasets_folder})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/cluster DESTINATION ${CMAKE_INSTALL_DATADIR}/aislelab
        USE_SOURCE_PERMISSIONS)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples
        DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES ${PROJECT_SOURCE_DIR}/README.md copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})
# Boost's licence asks for no notice in a program.
foreach(package libcli11-dev libeigen3-dev nlohmann-json3-dev)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences
          RENAME ${package} OPTIONAL)
endforeach()

# The library, for a game that embeds the rules: find_package(aislelab), aislelab::simcore.
install(TARGETS simulation simcore EXPORT aislelabTargets)
install(FILES ${PROJECT_SOURCE_DIR}/simcore/embed/simcore.h
        DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/aislelab)
install(EXPORT aislelabTargets NAMESPACE aislelab:: DESTINATION ${package_folder})
configure_package_config_file(aislelabConfig.cmake.in aislelabConfig.cmake
  INSTALL_DESTINATION ${package_folder} PATH_VARS datasets_folder)
write_basic_package_version_file(aislelabConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/aislelabConfig.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/aislelabConfigVersion.cmake
        DESTINATION ${package_folder})

if(AISLELAB_APP)
  install(TARGETS aislelab)
  install(FILES aislelab.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES aislelab.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
  install(FILES aislelab.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The aislelab maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "tune and balance stealth games with bots")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "Sends scripted player bots through each night of a game, stores every run\nin SQLite and charts escape rates.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded at run time, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, fontconfig, fonts-inter, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
  "parallel, libfmt-dev, libtomlplusplus-dev, libpugixml-dev, zlib1g-dev, libzstd-dev, libicu-dev")
include(CPack)
