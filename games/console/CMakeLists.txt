rehearse_library(console SOURCES input.cpp)
rehearse_test(console SOURCES input_test.cpp LINK rehearse::console)
