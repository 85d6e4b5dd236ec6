name: The smallest maze is drawn, with a seed of 1
source: Maze, How to build a maze?
args: [5, 5, 1]
turns:
  - send: 1
  - send: 3
  - send: 2
  - expect: |
      {{scoring_rules}}
      #####
      #P..#
      #*-.#
      #...#
      #####
      {{move_menu}}
    prompt: "> "
exit: waiting
