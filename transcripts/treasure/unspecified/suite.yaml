# What the reference does where the assignment is silent.
version: 1
graded: false
args: [--treasure, "4,8"]
