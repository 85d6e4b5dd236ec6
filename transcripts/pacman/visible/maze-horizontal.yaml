name: The horizontal maze is drawn
source: Maze Types, Horizontal Maze
points: 3
turns:
  - send: 1
  - send: 3
  - send: 2
  - expect: |
      {{scoring_rules}}
      ############
      #P.........#
      #.--------.#
      #.....*....#
      #.--------.#
      #..........#
      ############
      {{move_menu}}
    prompt: "> "
exit: waiting
