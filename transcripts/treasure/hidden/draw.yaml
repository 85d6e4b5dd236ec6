# Only the treasures are looked at. The repeats stop as soon as they are enough. The tips for these
# guesses differ for every cell, so they give away a treasure that the program does not print. The
# eleventh guess is for a program that plays a round too many, which other cases mark.
name: The treasure can be anywhere from 1 to 10 on each axis
source: The method initialize
points: 3
against: reference
repeat: 2000
covers: {x: 1..10, y: 1..10}
turns:
  - send: 2 8
  - send: 9 3
  - send: 10 8
  - send: 7 2
  - send: 4 3
  - send: 9 10
  - send: 1 2
  - send: 6 8
  - send: 7 4
  - send: 9 4
  - send: 1 1
