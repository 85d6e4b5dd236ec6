cmake_minimum_required(VERSION 3.22)
project(rehearse VERSION 0.1.0 LANGUAGES CXX)

option(REHEARSE_TESTS "Build the tests" ON)
option(REHEARSE_WERROR "Treat warnings as errors" OFF)
option(REHEARSE_UNITY "Compile each folder as one file" ON)
set(REHEARSE_SANITIZE "" CACHE STRING "What to give -fsanitize: address,undefined or thread")

include(ci/cmake/Compiler.cmake)
include(ci/cmake/Dependencies.cmake)
include(ci/cmake/Targets.cmake)

add_subdirectory(games)
add_subdirectory(script)
add_subdirectory(harness)
add_subdirectory(runner)

include(ci/cmake/Install.cmake)
