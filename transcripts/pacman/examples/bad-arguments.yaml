# The assignment shows this message for 12 7 123, which is valid by its own rule.
name: Example of missing arguments
source: Main Menu, Game Start
args: [12, 7]
turns:
  - expect: |
      Invalid Inputs to set layout. Exiting the program now.
