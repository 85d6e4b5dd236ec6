rehearse_library(replay
  SOURCES bundled.cpp player.cpp program.cpp replay.cpp
  PUBLIC rehearse::judge rehearse::process
  PRIVATE nlohmann_json::nlohmann_json)
