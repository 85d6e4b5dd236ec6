# A target's files are compiled as one, since most of a build is reading the same headers again. So
# names in anonymous namespaces have to differ within a folder. Only in a file of this name does
# clang-tidy's analyzer look at the included files.
function(compile_as_one target)
  get_target_property(sources ${target} SOURCES)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${REHEARSE_UNITY} UNITY_BUILD_MODE GROUP
    UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP UnifiedSource)
endfunction()

# precompile(NAME HEADER...): headers that many targets read, compiled once. They take them with
# REUSE_FROM, and must have the same flags.
function(precompile name)
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
  add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  target_precompile_headers(${name} PRIVATE <algorithm> <array> <chrono> <filesystem> <functional>
    <map> <memory> <mutex> <optional> <set> <span> <string> <variant> <vector> ${ARGN})
endfunction()

precompile(harness_headers <fmt/format.h> <re2/re2.h>)
target_link_libraries(harness_headers PRIVATE fmt::fmt PkgConfig::re2)
if(REHEARSE_TESTS)
  precompile(test_headers <gmock/gmock.h>)
  target_link_libraries(test_headers PRIVATE GTest::gmock)
  target_compile_options(test_headers PRIVATE -O0)
endif()

# rehearse_library(NAME [FOLDER path] SOURCES ... [PUBLIC ...] [PRIVATE ...])
#
# A library whose headers are included as "FOLDER/file.hpp". Only its own folder goes on the include
# path, by way of a link in the build tree, so including a folder that it does not depend on fails
# to compile.
function(rehearse_library name)
  cmake_parse_arguments(ARG "" "FOLDER" "SOURCES;PUBLIC;PRIVATE" ${ARGN})
  set(include_root ${CMAKE_BINARY_DIR}/include/${name})
  file(MAKE_DIRECTORY ${include_root})
  file(REAL_PATH ./${ARG_FOLDER} folder)
  cmake_path(GET folder FILENAME folder_name)
  file(CREATE_LINK ${folder} ${include_root}/${folder_name} SYMBOLIC)
  add_library(rehearse_${name} STATIC ${ARG_SOURCES})
  compile_as_one(rehearse_${name})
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
  compile_as_one(${name})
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
  compile_as_one(${name}_test)
  target_link_libraries(${name}_test PRIVATE ${ARG_LINK} GTest::gmock GTest::gtest_main)
  # Optimising test bodies doubles their build time.
  target_compile_options(${name}_test PRIVATE -O0)
  target_precompile_headers(${name}_test REUSE_FROM test_headers)
  gtest_discover_tests(${name}_test TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST
    NO_PRETTY_VALUES PROPERTIES LABELS ${ARG_LABEL} TIMEOUT 900)
  if(NOT TARGET ${ARG_LABEL}_tests)
    add_custom_target(${ARG_LABEL}_tests)
  endif()
  add_dependencies(${ARG_LABEL}_tests ${name}_test)
endfunction()
