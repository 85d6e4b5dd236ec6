rehearse_library(support
  SOURCES difference.cpp error.cpp fd.cpp file.cpp text.cpp unicode.cpp units.cpp
  PUBLIC fmt::fmt
  PRIVATE PkgConfig::utf8proc)
target_include_directories(rehearse_support SYSTEM PRIVATE ${DTL_INCLUDE_DIR})

rehearse_test(support SOURCES support_test.cpp LINK rehearse::support)
