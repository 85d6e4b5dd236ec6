rehearse_library(suite
  SOURCES case_result.cpp parallel.cpp references.cpp run_case.cpp run_suite.cpp
  PUBLIC rehearse::replay
  PRIVATE Threads::Threads)
