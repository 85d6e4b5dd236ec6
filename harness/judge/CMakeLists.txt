rehearse_library(judge
  SOURCES coverage.cpp ending.cpp explanation.cpp hindsight.cpp judge.cpp script.cpp verdict.cpp
  PUBLIC rehearse::match rehearse::recording)

rehearse_test(judge SOURCES coverage_test.cpp judge_test.cpp LINK rehearse::judge rapidcheck)
