rehearse_program(rehearse
  SOURCES command_line.cpp console.cpp main.cpp
    explore.cpp export.cpp grade.cpp gradebook.cpp import.cpp merge.cpp play.cpp record.cpp run.cpp
  LINK rehearse::authoring rehearse::report CLI11::CLI11)
# It runs once, and optimising CLI11 would take longer than any other file.
set_source_files_properties(command_line.cpp PROPERTIES
  COMPILE_DEFINITIONS REHEARSE_VERSION="${PROJECT_VERSION}" COMPILE_OPTIONS -O0)

rehearse_command_test(explore limits random readme reports runtimes terminal usage verdicts)
rehearse_command_test(import play record schema)
rehearse_command_test(builds class marks)
rehearse_command_test(autograder browser gradebook handout overrides pages platforms week)
rehearse_command_test(install shards)
# tests/slurm_test.py needs Slurm installed, so ci/slurm runs it and CTest does not.
