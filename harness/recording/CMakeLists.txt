rehearse_library(recording SOURCES recording.cpp PUBLIC rehearse::transcript)
