# What the reference does where the assignment is silent.
version: 1
graded: false
