rehearse_library(transcript
  SOURCES choice.cpp command.cpp emit.cpp grading_keys.cpp keys.cpp load.cpp play_keys.cpp
    random_keys.cpp run_keys.cpp snippets.cpp template.cpp tolerance_keys.cpp turn_keys.cpp values.cpp
    words.cpp write.cpp yaml.cpp yaml_file.cpp yaml_text.cpp
  PUBLIC rehearse::support
  PRIVATE PkgConfig::re2 PkgConfig::yaml)

rehearse_test(transcript
  SOURCES load_test.cpp template_test.cpp write_test.cpp yaml_test.cpp
  LINK rehearse::transcript rapidcheck)
