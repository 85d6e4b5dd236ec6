# rehearse_library(NAME SOURCES ... [PUBLIC ...] [PRIVATE ...])
#
# A library whose headers are included as "NAME/file.hpp". Only its own folder goes on the include
# path, by way of a link in the build tree, so including a folder that it does not depend on fails
# to compile.
function(rehearse_library name)
  cmake_parse_arguments(ARG "" "" "SOURCES;PUBLIC;PRIVATE" ${ARGN})
  set(include_root ${CMAKE_BINARY_DIR}/include/${name})
  file(MAKE_DIRECTORY ${include_root})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${include_root}/${name} SYMBOLIC)
  add_library(rehearse_${name} STATIC ${ARG_SOURCES})
  add_library(rehearse::${name} ALIAS rehearse_${name})
  target_include_directories(rehearse_${name} PUBLIC ${include_root})
  target_link_libraries(rehearse_${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
endfunction()

# rehearse_embed(NAME FILE...)
#
# In that library, #include "embedded/FILE" gives the file's text as a string literal. They are made
# while configuring, so that the linter finds them before any build.
function(rehearse_embed name)
  foreach(file ${ARGN})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(READ ${file} text)
    cmake_path(GET file FILENAME file_name)
    file(CONFIGURE OUTPUT embedded/${file_name} CONTENT [[R"embedded(@text@)embedded"]] @ONLY)
  endforeach()
  target_include_directories(rehearse_${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()

add_custom_target(programs)

# rehearse_program(NAME SOURCES ... [LINK ...]): an executable in bin/, and part of `programs`.
function(rehearse_program name)
  cmake_parse_arguments(ARG "" "" "SOURCES;LINK" ${ARGN})
  add_executable(${name} ${ARG_SOURCES})
  target_link_libraries(${name} PRIVATE ${ARG_LINK})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)
  add_dependencies(programs ${name})
endfunction()

# rehearse_test(NAME SOURCES ... [LINK ...] [LABEL label])
#
# A GoogleTest program. The label is "unit" unless given; unit tests also run under the sanitizers.
function(rehearse_test name)
  if(NOT REHEARSE_TESTS)
    return()
  endif()
  cmake_parse_arguments(ARG "" "LABEL" "SOURCES;LINK" ${ARGN})
  if(NOT ARG_LABEL)
    set(ARG_LABEL unit)
  endif()
  add_executable(${name}_test ${ARG_SOURCES})
  target_link_libraries(${name}_test PRIVATE ${ARG_LINK} GTest::gmock GTest::gtest_main)
  # Optimising test bodies doubles their build time.
  target_compile_options(${name}_test PRIVATE -O0)
  gtest_discover_tests(${name}_test TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST
    NO_PRETTY_VALUES PROPERTIES LABELS ${ARG_LABEL} TIMEOUT 900)
  if(NOT TARGET ${ARG_LABEL}_tests)
    add_custom_target(${ARG_LABEL}_tests)
  endif()
  add_dependencies(${ARG_LABEL}_tests ${name}_test)
endfunction()

# rehearse_command_test(NAME...): each tests/NAME_test.py, which uses the built commands as a user
# would. They are in Python because it drives terminals and reads reports with nothing to compile.
function(rehearse_command_test)
  if(NOT REHEARSE_TESTS)
    return()
  endif()
  foreach(name ${ARGN})
    add_test(NAME command.${name}
      COMMAND ${PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/tests/${name}_test.py)
    set_tests_properties(command.${name} PROPERTIES LABELS command TIMEOUT 1200 SKIP_RETURN_CODE 77
      ENVIRONMENT REHEARSE_BIN=${CMAKE_BINARY_DIR}/bin)
  endforeach()
endfunction()
