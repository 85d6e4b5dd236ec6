rehearse_library(report
  SOURCES destination.cpp format.cpp github.cpp json.cpp junit.cpp message.cpp tap.cpp terminal.cpp
    autolab.cpp ed.cpp gradescope.cpp names.cpp platform.cpp
    class/csv.cpp class/feedback.cpp class/json.cpp class/pace.cpp class/reports.cpp
    class/staged_file.cpp class/summary.cpp
    pages/cause_view.cpp pages/dialogue.cpp pages/index.cpp pages/student.cpp pages/survey.cpp
    pages/view.cpp
  PUBLIC rehearse::grading
  PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml)
target_include_directories(rehearse_report SYSTEM PRIVATE ${MUSTACHE_INCLUDE_DIR})
rehearse_embed(report pages/index.html pages/pages.css pages/student.html pages/tables.js)
