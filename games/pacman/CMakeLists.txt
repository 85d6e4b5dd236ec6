rehearse_library(pacman
  SOURCES arcade.cpp arguments.cpp dialogue.cpp food.cpp game.cpp java_random.cpp maze.cpp
    screens.cpp
  PRIVATE rehearse::game_console)
rehearse_program(pacman SOURCES main.cpp LINK rehearse::pacman)
rehearse_test(pacman
  SOURCES dialogue_test.cpp food_test.cpp rules_test.cpp
  LINK rehearse::pacman)
