rehearse_library(treasure
  SOURCES dialogue.cpp hunt.cpp options.cpp screens.cpp
  PRIVATE rehearse::game_console)
rehearse_program(treasure SOURCES main.cpp LINK rehearse::treasure)
rehearse_test(treasure SOURCES dialogue_test.cpp hunt_test.cpp LINK rehearse::treasure)

add_subdirectory(player)
