# The assignment's examples, word for word. Nearly each holds a whole menu, so one slip there would
# fail them all: the marks for the same behaviour are in ../visible.
version: 1
graded: false
