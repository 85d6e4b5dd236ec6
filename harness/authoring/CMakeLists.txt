rehearse_library(authoring
  SOURCES case_command.cpp console.cpp encode.cpp example.cpp guide.cpp hunks.cpp import.cpp
    keyboard.cpp keyboard_mode.cpp likeness.cpp messages.cpp new_case.cpp painter.cpp pairs.cpp
    play.cpp record.cpp revise.cpp screen.cpp update.cpp varying.cpp yaml_editor.cpp
  PUBLIC rehearse::suite
  PRIVATE PkgConfig::re2)
target_include_directories(rehearse_authoring SYSTEM PRIVATE ${DTL_INCLUDE_DIR})

# `rehearse play` finds the games' suites at the same place in a build tree as when installed.
file(MAKE_DIRECTORY ${CMAKE_BINARY_DIR}/share/rehearse)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/transcripts ${CMAKE_BINARY_DIR}/share/rehearse/transcripts
  SYMBOLIC)

rehearse_test(authoring
  SOURCES record_test.cpp update_test.cpp
  LINK rehearse::authoring rapidcheck)
