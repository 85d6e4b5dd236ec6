cmake_minimum_required(VERSION 3.22)
project(rehearse VERSION 0.1.0 LANGUAGES CXX)

option(REHEARSE_TESTS "Build the tests" ON)
option(REHEARSE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(REHEARSE_WERROR "Treat warnings as errors" OFF)

include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

add_subdirectory(games)
add_subdirectory(harness)
add_subdirectory(runner)

include(cmake/Install.cmake)
