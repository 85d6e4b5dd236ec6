rehearse_library(suite
  SOURCES case_result.cpp parallel.cpp references.cpp run_case.cpp run_suite.cpp shard.cpp
    explore/dialogue.cpp explore/explore.cpp explore/frontier.cpp explore/shrink.cpp
    explore/trial.cpp explore/vocabulary.cpp
  PUBLIC rehearse::replay
  PRIVATE Threads::Threads)
