rehearse_library(game_console SOURCES input.cpp)
rehearse_test(console SOURCES input_test.cpp LINK rehearse::game_console)
