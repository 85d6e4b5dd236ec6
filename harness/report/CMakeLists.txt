rehearse_library(report
  SOURCES destination.cpp format.cpp github.cpp json.cpp junit.cpp message.cpp tap.cpp terminal.cpp
    class/csv.cpp class/feedback.cpp class/json.cpp class/pace.cpp class/reports.cpp
    class/summary.cpp
  PUBLIC rehearse::grading
  PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml)
