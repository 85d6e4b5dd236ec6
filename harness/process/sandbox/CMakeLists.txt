# Static, because it starts every run of a submission and sees none of our libraries.
add_executable(sandbox_init init.cpp)
target_compile_options(sandbox_init PRIVATE -fno-sanitize=all)
target_link_options(sandbox_init PRIVATE -fno-sanitize=all -static -s -Wl,--gc-sections)
set(init_file ${CMAKE_CURRENT_BINARY_DIR}/sandbox_init)

add_library(rehearse_sandbox STATIC bundle.cpp enclosure.cpp filter.cpp sandbox.cpp view.cpp)
add_library(rehearse::sandbox ALIAS rehearse_sandbox)
target_link_libraries(rehearse_sandbox PUBLIC rehearse::process PRIVATE PkgConfig::seccomp)
add_dependencies(rehearse_sandbox sandbox_init)
set_source_files_properties(sandbox.cpp PROPERTIES
  COMPILE_DEFINITIONS REHEARSE_INIT_FILE="${init_file}" OBJECT_DEPENDS ${init_file})

rehearse_test(sandbox SOURCES sandbox_test.cpp LINK rehearse::sandbox)
