add_subdirectory(console)
add_subdirectory(pacman)
add_subdirectory(treasure)
