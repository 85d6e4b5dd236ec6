rehearse_library(transcript
  SOURCES template.cpp
  PUBLIC rehearse::support
  PRIVATE PkgConfig::re2 PkgConfig::yaml)
