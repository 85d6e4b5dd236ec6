name: The last maze type selected counts
source: Maze, How to build a maze?
args: [12, 7, 123]
points: 2
turns:
  - send: 1
  - send: 1
  - send: 1
  - send: 2
  - send: 2
  - expect: |
      {{...}}
      ############
      #P.........#
      #-.........#
      #--........#
      #---.....*.#
      #----......#
      ############
      {{move_menu}}
    prompt: "> "
exit: waiting
