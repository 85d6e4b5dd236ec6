# The assignment's examples, word for word. They need the treasure at (4,8), which only the
# reference can be told.
version: 1
graded: false
args: [--treasure, "4,8"]
