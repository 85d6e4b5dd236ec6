# The assignment's examples, word for word. Most show several behaviours at once, so the marks for
# those are in ../visible.
version: 1
graded: false
