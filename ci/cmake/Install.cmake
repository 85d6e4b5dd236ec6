# What `cmake --install` puts under the prefix. rehearse finds the rest from where it lies itself,
# so these places are fixed, and the whole can be moved.
install(TARGETS rehearse RUNTIME DESTINATION bin)
# Not on the PATH, where `pacman` may be the package manager.
install(TARGETS pacman treasure treasure-player RUNTIME DESTINATION libexec/rehearse)

# The sandbox hides share/rehearse, so submissions see neither the suites nor the samples.
install(DIRECTORY transcripts schema DESTINATION share/rehearse)
foreach(game pacman treasure)
  install(DIRECTORY games/${game}/submissions/ DESTINATION share/rehearse/samples/${game}
    PATTERN __pycache__ EXCLUDE PATTERN *.class EXCLUDE)
endforeach()

install(FILES README.md DESTINATION share/doc/rehearse)
install(DIRECTORY docs DESTINATION share/doc/rehearse)

set(man_page ${CMAKE_BINARY_DIR}/rehearse.1)
add_custom_command(OUTPUT ${man_page}
  COMMAND ${CMAKE_COMMAND} -DREHEARSE=$<TARGET_FILE:rehearse> -DVERSION=${PROJECT_VERSION}
    -DOUTPUT=${man_page} -P ${CMAKE_CURRENT_LIST_DIR}/ManPage.cmake
  DEPENDS rehearse ci/cmake/ManPage.cmake ci/cmake/rehearse.1.in VERBATIM)
add_custom_target(man_page ALL DEPENDS ${man_page})
add_dependencies(programs man_page)
install(FILES ${man_page} DESTINATION share/man/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The rehearse project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "test and grade interactive console programs")
set(CPACK_PACKAGE_DESCRIPTION
  "Replays YAML transcripts against console programs, typing when they wait,
and grades whole classes in a sandbox. Two reference games come with it.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS bubblewrap)
# For the students' programs.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "default-jdk-headless, g++, make, nodejs, python3")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS slurm-client)
include(CPack)
