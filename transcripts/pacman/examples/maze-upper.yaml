name: Example of the upper triangular maze
source: Maze Types, Upper Triangular Maze
turns:
  - send: 1
  - send: 2
  - send: 2
  - expect: |
      {{scoring_rules}}
      ############
      #P.........#
      #-.........#
      #--...*....#
      #---.......#
      #----......#
      ############
      {{move_menu}}
    prompt: "> "
exit: waiting
