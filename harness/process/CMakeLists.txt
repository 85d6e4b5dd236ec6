rehearse_library(process
  SOURCES channel.cpp child.cpp coprocess.cpp interrupt.cpp launch.cpp pacer.cpp procfs.cpp
    session.cpp spawn.cpp system_call.cpp terminal.cpp turn_log.cpp usage.cpp watcher.cpp
  PUBLIC rehearse::recording
  PRIVATE Boost::filesystem Threads::Threads)
set_source_files_properties(spawn.cpp PROPERTIES COMPILE_DEFINITIONS BOOST_POSIX_HAS_VFORK=1)

rehearse_test(pacing SOURCES pacing_test.cpp LINK rehearse::process)
add_subdirectory(sandbox)
