rehearse_library(grading
  SOURCES
    intake/archive.cpp intake/download.cpp intake/encoding.cpp intake/files.cpp
    intake/gradescope.cpp intake/listing.cpp intake/platform.cpp intake/repair.cpp
    intake/resubmission.cpp intake/unpack.cpp
    source/language.cpp source/rules.cpp
    build/build.cpp build/entry.cpp build/java.cpp build/native.cpp build/plan.cpp build/python.cpp
    store/codec.cpp store/database.cpp store/store.cpp
    grade.cpp grader.cpp marking.cpp result.cpp secrets.cpp work_queue.cpp
  PUBLIC rehearse::sandbox rehearse::suite
  PRIVATE cereal::cereal PkgConfig::archive PkgConfig::nettle PkgConfig::re2
    PkgConfig::sqlite PkgConfig::yaml PkgConfig::zlib)

rehearse_test(grading
  SOURCES build/plan_test.cpp intake/download_test.cpp store/store_test.cpp
  LINK rehearse::grading PkgConfig::archive)
