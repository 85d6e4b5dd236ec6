rehearse_library(match
  SOURCES alignment.cpp document.cpp line_search.cpp locate.cpp mapped_text.cpp marks.cpp matcher.cpp mismatch.cpp
    normalizer.cpp pattern.cpp source.cpp
  PUBLIC rehearse::transcript
  PRIVATE PkgConfig::re2)

rehearse_test(match SOURCES matcher_test.cpp LINK rehearse::match)
