# The same rules as in ../visible, on other mazes and in longer games.
version: 1
hidden: true
