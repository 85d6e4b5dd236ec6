rehearse_library(grading
  SOURCES
    intake/archive.cpp intake/blackboard.cpp intake/download.cpp intake/encoding.cpp
    intake/files.cpp intake/gradescope.cpp intake/listing.cpp intake/platform.cpp intake/repair.cpp
    intake/resubmission.cpp intake/unpack.cpp
    source/functions.cpp source/language.cpp source/rules.cpp suite_files.cpp
    build/build.cpp build/entry.cpp build/java.cpp build/native.cpp build/plan.cpp build/python.cpp
    sha256.cpp shards/cluster.cpp shards/merge.cpp shards/share.cpp shards/slurm.cpp steps.cpp
    store/codec.cpp store/database.cpp store/store.cpp
    causes/causes.cpp causes/effect.cpp causes/wording.cpp
    gradebook/fill.cpp gradebook/layout.cpp gradebook/sheet.cpp
    export/gradescope.cpp export/portable.cpp export/student.cpp export/suite_copy.cpp export/zip.cpp
    grade.cpp grader.cpp marking.cpp overrides.cpp result.cpp secrets.cpp work_queue.cpp
  PUBLIC rehearse::sandbox rehearse::suite
  PRIVATE cereal::cereal PkgConfig::archive PkgConfig::nettle PkgConfig::re2
    PkgConfig::sqlite PkgConfig::yaml PkgConfig::zlib)
rehearse_embed(grading export/run_autograder export/setup.sh)

rehearse_test(grading
  SOURCES build/plan_test.cpp intake/download_test.cpp store/store_test.cpp
  LINK rehearse::grading PkgConfig::archive)
