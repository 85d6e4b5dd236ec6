rehearse_library(player
  SOURCES plan.cpp reading.cpp strategy.cpp
  PUBLIC rehearse::treasure
  PRIVATE rehearse::game_console)
rehearse_program(treasure-player
  SOURCES main.cpp
  LINK rehearse::player nlohmann_json::nlohmann_json)
rehearse_test(player SOURCES strategy_test.cpp LINK rehearse::player)
