rehearse_library(report
  SOURCES destination.cpp format.cpp github.cpp json.cpp junit.cpp message.cpp tap.cpp terminal.cpp
  PUBLIC rehearse::suite
  PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml)
