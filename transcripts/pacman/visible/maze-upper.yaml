name: The upper triangular maze is drawn
source: Maze Types, Upper Triangular Maze
points: 3
turns:
  - send: 1
  - send: 2
  - send: 2
  - expect: |
      {{any_text}}
      ############
      #P.........#
      #-.........#
      #--...*....#
      #---.......#
      #----......#
      ############
      {{any_move_menu}}
exit: waiting
