name: Example of the horizontal maze
source: Maze Types, Horizontal Maze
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
