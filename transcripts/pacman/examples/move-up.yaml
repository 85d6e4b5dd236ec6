name: Example of moving up
source: Move Pacman, Move up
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
      {{move_menu}}
    prompt: "> "
    send: W
  - expect: |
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
