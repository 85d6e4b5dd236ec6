name: Example of the lower triangular maze
source: Maze Types, Lower Triangular Maze
turns:
  - send: 1
  - send: 1
  - send: 2
  - expect: |
      {{scoring_rules}}
      ############
      #P---------#
      #..--------#
      #...-------#
      #.*..------#
      #.....-----#
      ############
      {{move_menu}}
    prompt: "> "
exit: waiting
