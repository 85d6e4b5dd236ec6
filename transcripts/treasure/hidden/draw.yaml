# Only the treasures are looked at. The repeats stop as soon as they are enough. The eleventh guess
# is for a program that plays a round too many, which other cases mark.
name: The treasure can be anywhere from 1 to 10 on each axis
source: The method initialize
points: 3
against: reference
repeat: 2000
covers: {x: 1..10, y: 1..10}
turns:
  - send: 1 1
  - send: 1 1
  - send: 1 1
  - send: 1 1
  - send: 1 1
  - send: 1 1
  - send: 1 1
  - send: 1 1
  - send: 1 1
  - send: 1 1
  - send: 1 1
