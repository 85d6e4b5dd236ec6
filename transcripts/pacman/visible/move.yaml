name: W, A, S and D move Pacman
source: Move Pacman, Movement - Right/Left/Top/Bottom
points: 4
turns:
  - send: 1
  - send: 1
  - send: 2
  - send: S
  - expect: |
      ############
      #.---------#
      #P.--------#
      #...-------#
      #.*..------#
      #.....-----#
      ############
      {{any_move_menu}}
    send: D
  - expect: |
      ############
      #.---------#
      #.P--------#
      #...-------#
      #.*..------#
      #.....-----#
      ############
      {{any_move_menu}}
    send: A
  - expect: |
      ############
      #.---------#
      #P.--------#
      #...-------#
      #.*..------#
      #.....-----#
      ############
      {{any_move_menu}}
    send: W
  - expect: |
      ############
      #P---------#
      #..--------#
      #...-------#
      #.*..------#
      #.....-----#
      ############
      {{any_move_menu}}
exit: waiting
